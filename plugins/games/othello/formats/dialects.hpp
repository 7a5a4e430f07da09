// A reader and a writer for each format. Readers hand over a bad game with its error and go on.
#pragma once

#include "game_line.hpp"

namespace kansosen::othello {

void read_transcripts(std::string_view plain_text, const GameSink& add);
std::string write_transcript(const FileGame& game);

void read_ggf(std::string_view text, const GameSink& add);
std::string write_ggf(const FileGame& game);

void read_sgf(std::string_view text, const GameSink& add);
std::string write_sgf(const FileGame& game);

void read_pgn(std::string_view text, const GameSink& add);
std::string write_pgn(const FileGame& game);

bool looks_like_wthor(const Input& input);
void read_wthor(const Input& input, const std::vector<Input>& companions, const GameSink& add);

// The JSON of Othello Quest.
bool looks_like_quest(std::string_view text);
void read_quest(std::string_view text, const GameSink& add);

// Whether the text starts with `[Name "`.
bool starts_with_pgn_tag(std::string_view text);

// Runs one step of reading a game, unless an earlier one failed, and keeps its error.
template <class Step> void attempt(FileGame& game, Step step) {
    try {
        if (!game.error) {
            step();
        }
    } catch (const Error& failure) {
        game.error = failure.cause();
    }
}

} // namespace kansosen::othello
