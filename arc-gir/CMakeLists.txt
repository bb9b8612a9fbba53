# The command that writes a GObject library's conventions. It is a script, so nothing is built.
configure_file(arc_gir.py ${PROJECT_BINARY_DIR}/bin/arc-gir COPYONLY)
install(PROGRAMS arc_gir.py DESTINATION bin RENAME arc-gir)
install(FILES ../docs/man/arc-gir.1 DESTINATION share/man/man1)
