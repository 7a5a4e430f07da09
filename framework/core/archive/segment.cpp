#include "core/archive/segment.hpp"

#include "core/base/unicode.hpp"
#include "core/record/json_document.hpp"

#include <zstd.h>

namespace kansosen {
namespace {

SegmentSize size_in(const BlockFile& file) {
    const auto sizes = items_in<SegmentSize>(file.block(SegmentSize::size));
    if (sizes.empty()) {
        throw damaged_block();
    }
    return sizes.front();
}

std::vector<std::string> lines_of_block(const std::string& block) {
    const std::vector<std::string_view> lines = split(block, '\n');
    return {lines.begin(), lines.end()};
}

std::string unpacked_records(const std::string& block) {
    const auto size = ZSTD_getFrameContentSize(block.data(), block.size());
    if (size > SegmentSize::records_in_a_block * (max_document_bytes + 1)) {
        throw damaged_block();
    }
    std::string text(static_cast<std::size_t>(size), '\0');
    if (ZSTD_decompress(text.data(), text.size(), block.data(), block.size()) != size) {
        throw damaged_block();
    }
    return text;
}

} // namespace

Segment Segment::in_file(std::string source, Path path) {
    Segment segment;
    segment.m_source = std::move(source);
    segment.m_path = std::move(path);
    return segment;
}

Segment Segment::in_memory(std::string source, std::string bytes) {
    Segment segment;
    segment.m_source = std::move(source);
    segment.m_bytes = std::move(bytes);
    return segment;
}

template <class Work> auto Segment::reading(Work work) const {
    try {
        return work(m_path.empty() ? BlockFile(std::string_view(m_bytes)) : BlockFile(m_path));
    } catch (const Error& failure) {
        throw Error(Text("The archive's copy of {1} cannot be used. {2}. Remove it from the "
                         "archive and add it again",
                         m_source, failure.cause()),
                    failure.status());
    }
}

const SegmentIndex& Segment::index() {
    if (!m_index) {
        m_index = reading([](const BlockFile& file) {
            SegmentIndex read{items_in<ArchivedFacts>(file.block(SegmentSize::facts)),
                              lines_of_block(file.block(SegmentSize::names)),
                              lines_of_block(file.block(SegmentSize::moves))};
            if (std::ranges::any_of(read.facts, [&](const ArchivedFacts& facts) {
                    return std::ranges::max(facts.names) >= read.names.size();
                })) {
                throw damaged_block();
            }
            return read;
        });
    }
    return *m_index;
}

std::vector<FoundVisit> Segment::find(const std::vector<ArchiveKey>& keys) {
    std::vector<FoundVisit> found = reading([&](const BlockFile& file) {
        const SegmentSize size = size_in(file);
        std::vector<FoundVisit> visits;
        for (std::size_t at = 0; at < keys.size(); ++at) {
            const auto wanted = StoredVisit::low_bits(keys[at]);
            for (const StoredVisit& visit : items_in<StoredVisit>(
                     file.block(SegmentSize::first_bucket + size.bucket_of(keys[at])))) {
                if (visit.key == wanted) {
                    visits.push_back({static_cast<std::uint16_t>(at), visit.game, visit.move});
                }
            }
        }
        return visits;
    });
    // Only a file that was made to pass its checksums has any of these.
    std::erase_if(found, [this](const FoundVisit& visit) {
        return visit.game >= index().facts.size() || visit.move >= index().moves.size();
    });
    return found;
}

Record Segment::record(std::size_t game) const {
    return reading([game](const BlockFile& file) {
        const std::string text = unpacked_records(file.block(size_in(file).block_of_record(game)));
        const std::vector<std::string_view> lines = split(text, '\n');
        const std::size_t line = game % SegmentSize::records_in_a_block;
        return read_record(line < lines.size() ? lines[line] : "");
    });
}

} // namespace kansosen
