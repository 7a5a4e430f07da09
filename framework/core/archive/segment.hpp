// Reads a part of the archive that never changes: some games, and where each of them has been.
#pragma once

#include "core/archive/block_file.hpp"
#include "core/archive/segment_layout.hpp"
#include "core/record/record.hpp"

namespace kansosen {

struct SegmentIndex {
    std::vector<ArchivedFacts> facts{};
    std::vector<std::string> names{}; // Folded.
    std::vector<std::string> moves{};
};

struct FoundVisit {
    std::uint16_t key = 0; // Which of those that were asked for.
    std::uint16_t game = 0;
    std::uint16_t move = 0;
};

// It holds no file open between calls. Anything throws Error, naming the source and what to do.
class Segment {
public:
    static Segment in_file(std::string source, Path path);
    static Segment in_memory(std::string source, std::string bytes);

    // The name under which its games were added.
    [[nodiscard]] const std::string& source() const { return m_source; }

    // Read when it is first needed.
    const SegmentIndex& index();

    // Each one's numbers are good for index().
    std::vector<FoundVisit> find(const std::vector<ArchiveKey>& keys);

    [[nodiscard]] Record record(std::size_t game) const;

private:
    template <class Work> auto reading(Work work) const;

    std::string m_source;
    Path m_path;
    std::string m_bytes;
    std::optional<SegmentIndex> m_index;
};

} // namespace kansosen
