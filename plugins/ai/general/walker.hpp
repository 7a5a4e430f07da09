// The calls that a search makes to the game, each charged to a meter.
#pragma once

#include "common/results.hpp"
#include "common/walking.hpp"

#include <cstring>

namespace kansosen::general {

using ai::Meter;
using ai::Score;

// Leaves a recursive search.
struct OutOfBudget : std::exception {};

// A node is a move played. Listing moves and writing a position are charged by their size, so that
// a budget takes a similar time in unlike games.
class Walker {
public:
    Walker(const ks_game& game, Meter& meter)
        : m_meter(&meter), m_hash(find_extension<ks_hash_extension>(game, KS_EXTENSION_HASH)),
          m_history(find_extension<ks_history_extension>(game, KS_EXTENSION_HISTORY)) {}

    [[nodiscard]] Meter& meter() const { return *m_meter; }
    void charge_to(Meter& meter) { m_meter = &meter; }

    void check_budget() const {
        if (m_meter->is_spent()) [[unlikely]] {
            throw OutOfBudget();
        }
    }

    void play(Position& to, const Position& from, Move move) {
        m_meter->count_node();
        m_meter->step();
        to.become_after(from, move);
    }

    void list(const Position& position, std::size_t ply, MoveBuffer& moves) {
        ai::list_moves(position, ply, moves);
        m_meter->count_nodes(1 + moves.size() / 8);
    }

    // Without the earlier positions, which are no guide to who is ahead. Valid until the next call.
    std::string_view text(const Position& position) {
        return written(position, has_history() ? m_history->text_without_history
                                               : position.game().position_text);
    }

    [[nodiscard]] bool has_history() const { return m_history != nullptr; }
    [[nodiscard]] bool has_hash() const { return m_hash != nullptr; }

    // A position's text holds all that the rules need, so it stands in for a missing hash.
    std::uint64_t key(const Position& position) {
        return has_hash() ? m_hash->hash(position.handle())
                          : key_of(written(position, position.game().position_text));
    }

    // Only if it has a history. The same however the board was reached, and never one of key()'s.
    [[nodiscard]] std::uint64_t board_key(const Position& position) const {
        return mix(~m_history->hash_without_history(position.handle()));
    }

    // Not std::hash, whose width and values differ between systems.
    static std::uint64_t key_of(std::string_view text) {
        std::uint64_t key = text.size();
        for (std::size_t at = 0; at < text.size(); at += sizeof key) {
            std::uint64_t word = 0;
            std::memcpy(&word, &text[at], std::min(sizeof word, text.size() - at));
            key = mix(key ^ word);
        }
        return key;
    }

private:
    std::string_view written(const Position& position,
                             ks_status (*write)(const ks_position*, const ks_sink*)) {
        m_text.clear();
        const ks_sink sink{"en", &m_text, [](void* text, const char* data, std::size_t length) {
                               static_cast<std::string*>(text)->append(data, length);
                           }};
        if (write(position.handle(), &sink) != KS_OK) [[unlikely]] {
            throw GameFault(position.game(), "failed to write a text");
        }
        m_meter->count_nodes(5 + m_text.size() / 16);
        return m_text;
    }

    Meter* m_meter;
    const ks_hash_extension* m_hash;
    const ks_history_extension* m_history;
    std::string m_text;
};

// What is remembered about each seat's moves, wherever they are played. Moves are any integers, so
// a few may share an item.
template <class Item> class MoveMemory {
public:
    explicit MoveMemory(Item unknown = {}) : m_items(std::size_t{2} << bits, unknown) {}

    Item& operator()(Seat seat, Move move) {
        const std::uint32_t slot = static_cast<std::uint32_t>(move) * 0x9e3779b1U >> (32U - bits);
        return m_items[(static_cast<std::uint32_t>(seat) << bits) + slot];
    }

private:
    static constexpr unsigned bits = 12;

    std::vector<Item> m_items;
};

} // namespace kansosen::general
