// Threads that race on counts and weak slots. A thread waits for a new bias after a
// revocation, so the tests of revocation start new threads for each round.
#include "Support.h"
#include "Threads.h"

#include <chrono>
#include <mutex>
#include <thread>
#include <vector>

namespace arc::test {
namespace {

using Race = Fixture;

/// Its fields are plain, so that ThreadSanitizer checks the ordering that counting gives.
struct Cell : Object {
  ~Cell() override {
    valid = false;
    --living;
  }
  static Strong<Cell> create() {
    ++living;
    return make<Cell>();
  }

  static inline std::atomic<long> living;
  volatile bool valid = true;
  int notes[2] = {};
};

/// Whether the slot held an object, which must then be whole.
bool read(const Weak<Cell>& slot) {
  const Strong cell = slot;
  EXPECT_TRUE(!cell || cell->valid);
  return cell != nil;
}

TEST_F(Race, NoUpdateIsLostWhenABiasIsRevoked) {
  for (int round = 0; round < 400; ++round) {
    std::atomic<Counted*> shared = nullptr;
    std::atomic<bool> done = false;
    together(
        [&] {
          auto* object = new Counted;
          shared = object;
          while (!done)
            release(retain(object));
        },
        [&] {
          waitFor([&] { return shared != nullptr; });
          Counted* object = shared;
          for (int i = 0; i < 50; ++i)
            retain(object);
          done = true;
        });
    ASSERT_EQ(debug::retainCount(shared.load()), 51U);
    for (int i = 0; i < 51; ++i)
      release(shared.load());
  }
}

TEST_F(Race, ARevokerWaitsForAStoreThatIsUnderWay) {
  Strong<Counted> object;
  std::atomic<bool> entered = false;
  together(
      [&] {
        object = make<Counted>();
        detail::Word* word = detail::ObjectAccess::word(object);
        const detail::Word seen = *word;
        // A retain that is preempted half way. Without membarrier() there is no bias to enter.
        const bool biased =
            detail::enterBias(detail::threadBias, static_cast<detail::BiasTag>(seen));
        entered = true;
        if (!biased) {
          retain(object);
          return;
        }
        std::this_thread::sleep_for(std::chrono::milliseconds(20));
        __atomic_store_n(word, seen + detail::oneReference, __ATOMIC_RELEASE);
        detail::leaveBias(detail::threadBias);
      },
      [&] {
        waitFor([&] { return entered.load(); });
        retain(object);
      });
  ASSERT_EQ(debug::retainCount(object), 3U);
  release(object.get());
  release(object.get());
}

TEST_F(Race, TheLastReleaseDestroysAtOnceWhileTheMakerSleeps) {
  Strong first = make<Probe>("a");
  Strong second = first;
  together([&] {
    first = second = nil;
    EXPECT_EQ(deaths, "a");
  });
}

TEST_F(Race, TheDestructorSeesEveryOwnersWrites) {
  for (int round = 0; round < 300; ++round) {
    Cell* cell = retain(retain(Cell::create()));
    together([=] { cell->notes[0] = 1, release(cell); }, [=] { autorelease(cell)->notes[1] = 1; });
  }
  EXPECT_EQ(Cell::living, 0);
}

TEST_F(Race, WeakReadsRaceWithStoresAndTheLastRelease) {
  Weak<Cell> slot;
  std::atomic<int> writers = 2;
  const auto writer = [&] {
    for (int i = 0; i < 50'000; ++i)
      slot = Cell::create();
    --writers;
  };
  const auto reader = [&] {
    while (writers != 0)
      read(slot), read(Weak(slot));
  };
  together(writer, reader, writer, reader);
  EXPECT_EQ(Cell::living, 0);
}

TEST_F(Race, AForeignReadRacesWithTheMakersBiasedReadsAndReleases) {
  for (int round = 0; round < 400; ++round) {
    Weak<Cell> slot;
    std::atomic<bool> done = false;
    together(
        [&] {
          while (!done) {
            const Strong cell = Cell::create();
            ASSERT_TRUE(read(slot = cell));
          }
        },
        [&] {
          waitFor([&] { return read(slot); });
          done = true;
        });
    ASSERT_EQ(Cell::living, 0);
  }
}

TEST_F(Race, AForeignLastReleaseRacesWithTheMakersWeakReads) {
  for (int round = 0; round < 400; ++round) {
    std::atomic<Cell*> shared = nullptr;
    together(
        [&] {
          Cell* cell = retain(Cell::create());
          const Weak slot = cell;
          shared = cell;
          while (read(slot)) {
          }
        },
        [&] {
          waitFor([&] { return shared != nullptr; });
          release(shared.load());
        });
    ASSERT_EQ(Cell::living, 0);
  }
}

TEST_F(Race, FirstWeakStoresRaceWithEachOther) {
  std::vector<Strong<Cell>> cells(20'000);
  for (Strong<Cell>& cell : cells)
    cell = Cell::create();
  std::vector<Weak<Cell>> slots[2];
  together([&] { slots[0].assign(cells.begin(), cells.end()); },
           [&] { slots[1].assign(cells.begin(), cells.end()); });
  for (std::size_t i = 0; i < cells.size(); ++i) {
    ASSERT_TRUE(slots[0][i] == cells[i] && slots[1][i] == cells[i]);
    cells[i] = nil;
    ASSERT_FALSE(slots[0][i] || slots[1][i]);
  }
}

TEST_F(Race, ObjectsPassBetweenThreads) {
  std::mutex mutex;
  std::vector<Strong<Cell>> mailbox(1000);
  const auto trade = [&] {
    for (std::size_t i = 0; i < 50'000; ++i) {
      const Strong made = Cell::create();
      const std::scoped_lock lock(mutex);
      const Strong taken = std::exchange(mailbox[i % mailbox.size()], made);
      ASSERT_TRUE(!taken || taken->valid);
    }
  };
  together(trade, trade, trade);
  mailbox.clear();
  EXPECT_EQ(Cell::living, 0);
}

} // namespace
} // namespace arc::test
