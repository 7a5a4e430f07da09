#include "support/catch.hpp"

#include <kansosen/sdk/random.hpp>

#include <set>

namespace kansosen::test {

// People share seeds, so these values can never change.
TEST_CASE("A seed means the same for ever") {
    CHECK(Random(0).next() == 0xe220a8397b1dcdafU); // The first output of SplitMix64.
    Random random(42);
    CHECK(random.next() == 0x989b3f130a063869U);
    CHECK(random.below(1000) == 160);
    CHECK(random.between(-1000, 999) == 141);
    CHECK(random.fraction() == 0x1.896d649de0310p-5);
    std::vector<int> items{0, 1, 2, 3, 4, 5};
    random.shuffle(items);
    CHECK(items == std::vector<int>{2, 3, 0, 4, 1, 5});
}

TEST_CASE("Random numbers reach both ends of their range and nothing beyond") {
    Random random(1);
    std::set<std::size_t> below;
    std::set<std::int64_t> between;
    for (int draw = 0; draw < 200; ++draw) {
        below.insert(random.below(3));
        between.insert(random.between(-1, 1));
    }
    CHECK(below == std::set<std::size_t>{0, 1, 2});
    CHECK(between == std::set<std::int64_t>{-1, 0, 1});
    CHECK(random.between(7, 7) == 7);
}

TEST_CASE("A random range may be as wide as its type") {
    Random random(1);
    std::set<bool> signs;
    for (int draw = 0; draw < 50; ++draw) {
        signs.insert(random.between(INT64_MIN, INT64_MAX) < 0);
        CHECK(random.between(-5, INT64_MAX) >= -5);
    }
    CHECK(signs.size() == 2);
}

} // namespace kansosen::test
