# What gdb.test does with stepping.cpp.
tbreak stepping.cpp:37
run
step
finish
until 38
step
step
tbreak stepping.cpp:40
continue

echo \nplain:\040
output root
echo \nnil:\040
output other
echo \nstrong:\040
output root->next
echo \natomic:\040
output root->shared
echo \nweak:\040
output root->next->parent
echo \nweak, large:\040
output weakLarge
echo \nexpired:\040
output root->gone
echo \nnumber:\040
output root->number
echo \nplain number:\040
output plainNumber
echo \ntext:\040
output root->text
echo \nblock:\040
output visit
echo \nshared variable:\040
output calls
echo \nfollowed:\040
output (*root->next).parent->value
echo \n
