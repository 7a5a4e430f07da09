#pragma once

#include <cstdlib>
#include <memory>
#include <new>

#ifdef __linux__
#include <sys/mman.h>
#endif

namespace kansosen::ai {

// Zeroed memory for a table that is read at random. It costs nothing until it is touched, and is on
// huge pages where the system has them, which spares a page-table walk on most reads.
template <class Item> class LargeArray {
public:
    explicit LargeArray(std::size_t size) : m_size(size) {
        constexpr std::size_t huge_page = 2U << 20U;
        const std::size_t bytes = size * sizeof(Item);
        const std::size_t alignment = bytes >= 2 * huge_page ? huge_page : alignof(Item);
        std::size_t room = bytes + alignment;
        m_memory.reset(std::calloc(room, 1));
        void* start = m_memory.get();
        if (start == nullptr) {
            throw std::bad_alloc();
        }
        m_items = static_cast<Item*>(std::align(alignment, bytes, start, room));
#ifdef MADV_HUGEPAGE
        if (alignment == huge_page) {
            madvise(m_items, bytes, MADV_HUGEPAGE);
        }
#endif
    }

    [[nodiscard]] std::size_t size() const {
        return m_size;
    }
    [[nodiscard]] Item* data() const {
        return m_items;
    }
    Item& operator[](std::size_t index) const {
        return m_items[index];
    }

private:
    struct Release {
        void operator()(void* memory) const { std::free(memory); }
    };

    std::unique_ptr<void, Release> m_memory;
    Item* m_items;
    std::size_t m_size;
};

} // namespace kansosen::ai
