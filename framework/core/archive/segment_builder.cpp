#include "core/archive/segment_builder.hpp"

#include "core/archive/block_file.hpp"
#include "core/exchange/text_pool.hpp"
#include "core/record/json_document.hpp"

#include <zstd.h>

namespace kansosen {
namespace {

constexpr std::size_t most_segment_games = 16'384;
constexpr std::size_t most_segment_visits = 1'000'000;
constexpr std::size_t most_packed_bytes = 8U << 20U;
constexpr std::size_t visits_in_a_bucket = 256;

std::uint16_t year_in(std::string_view date) {
    std::uint16_t year = 0;
    const std::string_view digits = date.substr(0, 4);
    std::from_chars(digits.data(), digits.data() + digits.size(), year);
    return year;
}

} // namespace

std::uint16_t SegmentBuilder::Lines::number_of(const std::string& text) {
    const auto [found, is_new] =
        numbers.try_emplace(text, static_cast<std::uint16_t>(numbers.size()));
    if (is_new) {
        block += '\n';
        std::ranges::replace_copy(text, std::back_inserter(block), '\n', ' ');
    }
    return found->second;
}

void SegmentBuilder::add(const LineOfPlay& line, const std::vector<std::string>& texts,
                         const Record& record, const GameDetails& details, ArchiveKey identity) {
    const std::string json = write_record(record);
    if (json.size() > max_document_bytes) {
        throw InvalidInput("A game in the archive is limited to {1} KB", max_document_bytes / 1024);
    }
    const auto game = static_cast<std::uint16_t>(m_facts.size());
    m_facts.push_back({.identity = identity,
                       .names = {m_names.number_of(folded(details.names[0])),
                                 m_names.number_of(folded(details.names[1]))},
                       .year = year_in(details.date),
                       .winner = record.ending ? static_cast<std::int16_t>(record.ending->winner)
                                               : ArchivedFacts::no_result});
    for (std::size_t ply = 0; ply < line.length(); ++ply) {
        m_visits.push_back({key_of(texts[ply]), game, m_moves.number_of(line.moves()[ply].text)});
    }
    m_visits.push_back({key_of(texts.back()), game, 0});
    m_records.append(json).append("\n");
    if (m_facts.size() % SegmentSize::records_in_a_block == 0) {
        pack_records();
    }
}

bool SegmentBuilder::is_full() const {
    return m_facts.size() >= most_segment_games || m_visits.size() >= most_segment_visits ||
           m_packed_bytes >= most_packed_bytes ||
           m_moves.numbers.size() + KS_MAX_PLIES > UINT16_MAX;
}

void SegmentBuilder::pack_records() {
    std::string packed(ZSTD_compressBound(m_records.size()), '\0');
    const std::size_t size =
        ZSTD_compress(packed.data(), packed.size(), m_records.data(), m_records.size(), 1);
    if (ZSTD_isError(size) != 0) {
        throw std::bad_alloc(); // It has room enough, so nothing else can go wrong.
    }
    m_packed.emplace_back(packed, 0, size);
    m_packed_bytes += size;
    m_records.clear();
}

std::string SegmentBuilder::finish() {
    if (!m_records.empty()) {
        pack_records();
    }
    const SegmentSize size{static_cast<std::uint32_t>(m_facts.size()),
                           static_cast<std::uint32_t>(m_visits.size() / visits_in_a_bucket + 1)};
    std::vector<std::vector<StoredVisit>> buckets(size.buckets);
    for (const Visit& visit : std::exchange(m_visits, {})) {
        buckets[size.bucket_of(visit.key)].push_back(
            {StoredVisit::low_bits(visit.key), visit.game, visit.move});
    }
    std::vector<std::string> blocks{bytes_of(std::vector{size}), bytes_of(m_facts), m_names.block,
                                    m_moves.block};
    for (std::vector<StoredVisit>& bucket : buckets) {
        blocks.push_back(bytes_of(std::exchange(bucket, {})));
    }
    std::ranges::move(m_packed, std::back_inserter(blocks));
    *this = SegmentBuilder();
    return join_blocks(blocks);
}

} // namespace kansosen
