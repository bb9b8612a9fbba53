// A parallel build. Jobs run on a pool of threads once their inputs are ready, and a cache shares
// their products. Objects cross threads in queues, closures and futures, and die on any of them.
#include <arc/arc.h>

#include <algorithm>
#include <atomic>
#include <condition_variable>
#include <exception>
#include <functional>
#include <future>
#include <iostream>
#include <list>
#include <map>
#include <mutex>
#include <optional>
#include <queue>
#include <stdexcept>
#include <string>
#include <thread>
#include <unordered_map>
#include <utility>
#include <vector>

namespace {

/// The base of every class here, so that the program can tell what is alive.
struct Counted : arc::Object {
  static inline std::atomic<int> alive = 0;
  Counted() { ++alive; }
  ~Counted() override { --alive; }
};

struct Product : Counted {
  explicit Product(std::string text) : text(std::move(text)) {}
  const std::string text;
};

/// A queue that blocks its readers until it has an item or is closed.
template <class Item, class Order> class Channel {
public:
  void send(Item item) {
    const std::lock_guard lock(mutex_);
    items_.push(std::move(item));
    changed_.notify_one();
  }

  std::optional<Item> receive() {
    std::unique_lock lock(mutex_);
    changed_.wait(lock, [this] { return closed_ || !items_.empty(); });
    if (items_.empty())
      return std::nullopt;
    Item item = items_.top();
    items_.pop();
    return item;
  }

  void close() {
    const std::lock_guard lock(mutex_);
    closed_ = true;
    changed_.notify_all();
  }

private:
  std::mutex mutex_;
  std::condition_variable changed_;
  std::priority_queue<Item, std::vector<Item>, Order> items_;
  bool closed_ = false;
};

/// Holds the most recently used objects, and finds older ones while something else holds them.
template <class Key, class T> class Cache : public Counted {
public:
  explicit Cache(std::size_t capacity) : capacity_(capacity) {}

  T* findOrMake(const Key& key, const std::function<T*()>& make) {
    T* value = find(key);
    if (!value)
      value = make();
    remember(key, value);
    return value;
  }

  void shrinkTo(std::size_t capacity) {
    const std::lock_guard lock(mutex_);
    capacity_ = capacity;
    evict();
  }

  auto reachable() const {
    const std::lock_guard lock(mutex_);
    return std::count_if(known_.begin(), known_.end(),
                         [](const auto& entry) { return entry.second; });
  }

private:
  T* find(const Key& key) const {
    const std::lock_guard lock(mutex_);
    if (const auto found = known_.find(key); found != known_.end())
      return found->second;
    return nullptr;
  }

  void remember(const Key& key, T* value) {
    const std::lock_guard lock(mutex_);
    known_[key] = value;
    recent_.remove(value);
    recent_.push_front(value);
    evict();
  }

  void evict() { recent_.resize(std::min(recent_.size(), capacity_)); }

  mutable std::mutex mutex_;
  std::size_t capacity_;
  std::list<T*> recent_;
  std::unordered_map<Key, __weak T*> known_;
};

using Products = std::vector<const Product*>;

/// A job holds the jobs that wait for it, and they hold only its future, so there is no cycle.
class Job : public Counted {
public:
  using Action = std::function<const Product*(const Products&)>;

  Job(int priority, Action action) : priority(priority), action_(std::move(action)) {}

  void runAfter(Job* input) {
    input->dependents_.push_back(this);
    inputs_.push_back(input->result);
    ++missing_;
  }

  /// Gives the jobs that are now ready.
  std::vector<Job*> run() {
    try {
      Products products;
      for (const auto& input : inputs_)
        products.push_back(input.get());
      promise_.set_value(action_(products));
    } catch (...) {
      promise_.set_exception(std::current_exception());
    }
    std::vector<Job*> ready;
    for (Job* dependent : std::exchange(dependents_, {}))
      if (--dependent->missing_ == 0)
        ready.push_back(dependent);
    return ready;
  }

private:
  std::promise<const Product*> promise_;

public:
  const int priority;
  const std::shared_future<const Product*> result = promise_.get_future();

private:
  Action action_;
  std::vector<std::shared_future<const Product*>> inputs_;
  std::vector<Job*> dependents_;
  std::atomic<int> missing_ = 0;
};

struct Progress : Counted {
  void finished() { ++jobs; }
  std::atomic<int> jobs = 0;
};

class Workers {
public:
  Workers(int count, Progress* progress) : progress_(progress) {
    while (count-- > 0)
      threads_.emplace_back(&Workers::work, this);
  }

  ~Workers() {
    ready_.close();
    std::for_each(threads_.begin(), threads_.end(), std::mem_fn(&std::thread::join));
  }

  void start(Job* job) { ready_.send(job); }

private:
  struct ByPriority {
    bool operator()(const Job* a, const Job* b) const { return a->priority < b->priority; }
  };

  void work() {
    while (const auto job = ready_.receive()) {
      for (Job* next : (*job)->run())
        start(next);
      progress_->finished(); // Skipped if nobody is watching any more.
    }
  }

  __weak Progress* progress_;
  Channel<Job*, ByPriority> ready_;
  std::vector<std::thread> threads_;
};

class Builder : public Counted {
public:
  using Sources = std::map<std::string, std::string>;

  const Product* build(const Sources& sources, Progress* progress) {
    auto* linking = new Job(0, link);
    std::vector<Job*> compiling;
    for (const auto& [name, text] : sources) {
      compiling.push_back(compilation(name, text));
      linking->runAfter(compiling.back());
    }
    Workers workers(3, progress);
    for (Job* job : compiling)
      workers.start(job);
    return linking->result.get();
  }

  Cache<std::string, const Product>* const cache = new Cache<std::string, const Product>(8);
  std::atomic<int> compiled = 0;

private:
  Job* compilation(const std::string& name, const std::string& text) {
    return new Job(static_cast<int>(text.size()), [this, name, text](const Products&) {
      return cache->findOrMake(name + ":" + text, [&] { return compile(name, text); });
    });
  }

  Product* compile(const std::string& name, const std::string& text) {
    if (text.empty())
      throw std::runtime_error(name + " is empty");
    ++compiled;
    return new Product({text.rbegin(), text.rend()});
  }

  static Product* link(const Products& parts) {
    std::string text;
    for (auto* part : parts)
      text += "[" + part->text + "]";
    return new Product(text);
  }
};

void report(Builder* builder, const Builder::Sources& sources) {
  auto* progress = new Progress;
  auto program = std::async(std::launch::async, &Builder::build, builder, sources, progress);
  try {
    std::cout << program.get()->text;
  } catch (const std::runtime_error& error) {
    std::cout << "failed: " << error.what();
  }
  std::cout << " (" << progress->jobs << " jobs, " << builder->compiled.exchange(0)
            << " compiled)\n";
}

void session() {
  auto* builder = new Builder;
  Builder::Sources sources = {{"a", "one"}, {"b", "two"}, {"c", "three"}, {"d", "four"}};
  report(builder, sources);
  sources["b"] = "deux";
  report(builder, sources);
  sources["c"].clear();
  report(builder, sources);

  const Product* kept = builder->cache->findOrMake("a:one", [] { return new Product("missed"); });
  std::cout << "cached " << builder->cache->reachable();
  builder->cache->shrinkTo(0);
  std::cout << ", then " << builder->cache->reachable() << ": " << kept->text << '\n';
}

} // namespace

int main() {
  session();
  std::cout << "objects alive: " << Counted::alive << '\n';
  return Counted::alive != 0;
}
