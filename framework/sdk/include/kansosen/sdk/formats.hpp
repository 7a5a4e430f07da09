// A game's file formats in C++. abi/formats.h gives the rules. The game names a type,
// `using Formats = F;`, which has:
//
//     static std::vector<Format> list();
//     static int recognise(const Input&);
//     static void read(const Input&, const std::vector<Input>& companions, const GameSink&);
//     static std::string write(std::string_view format, const FileGame&);   // Optional.
#pragma once

#include "../abi/formats.h"
#include "error.hpp"

#include <array>
#include <functional>
#include <map>
#include <optional>

namespace kansosen {

// Texts are literals.
struct Format {
    const char* id = nullptr;
    const char* name = nullptr;
    const char* extensions = "";
    std::uint32_t flags = 0;
    const char* companion_extensions = nullptr;
};

struct Input {
    std::string_view name{};
    std::string_view bytes{};
    std::string_view text{}; // Empty, like the next, if the bytes are not text.
    std::string_view plain_text{};
};

struct StatedResult {
    ks_seat winner = KS_NOBODY;
    std::optional<std::array<std::int64_t, 2>> scores{};
    bool is_resignation = false;
    bool is_loss_on_time = false;

    bool operator==(const StatedResult&) const = default;
};

// What a file tells about a game besides its moves.
struct GameDetails {
    std::array<std::string, 2> names{};
    std::string event{};
    std::string date{};
    std::optional<StatedResult> result{};
    std::map<std::string, std::string, std::less<>> tags{}; // Such as "Site" and "Round".

    bool operator==(const GameDetails&) const = default;
};

// Names what could be a move, a board or a game and was not read.
struct FileNote {
    std::size_t line_number = 0;
    Text text{};
};

// Each side's time for the game, and what each of its moves adds.
struct TimeControl {
    std::int32_t initial_ms = 0;
    std::int32_t increment_ms = 0;

    bool operator==(const TimeControl&) const = default;
};

struct MoveTime {
    std::int32_t spent_ms = KS_UNTIMED;
    std::int32_t left_ms = KS_UNTIMED;

    bool operator==(const MoveTime&) const = default;
};

// Under the moves up to and with the one that each is about.
using FileComments = std::map<std::vector<ks_move>, std::string>;

struct FileGame {
    std::size_t line_number = 0;
    std::optional<Text> error{};
    std::string start{};
    std::vector<ks_move> moves{};
    std::vector<std::vector<ks_move>> variations{};
    GameDetails details{};
    bool has_remarks = false;
    std::vector<FileNote> notes{};
    FileComments comments{};
    std::vector<MoveTime> times{}; // Of the first moves.
};

// Takes each game that is read. When the host wants no more it throws something that is no
// std::exception: let that pass.
using GameSink = std::function<void(const FileGame&)>;

} // namespace kansosen
