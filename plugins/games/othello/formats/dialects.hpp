// A reader and a writer for each format. A reader hands over a bad game with its error.
#pragma once

#include "game_line.hpp"
#include "reading/noted_games.hpp"

namespace kansosen::othello {

using FoundGames = NotedGames<FileGame>;

// Reads each part of a text in the format that it is in. Gives whether any names the game Othello.
bool read_mixed_text(const Input& input, const GameSink& add);

void read_transcripts(std::string_view plain_text, std::size_t first_line, FoundGames& found);
std::string write_transcript(const FileGame& game);

// Each of these starts at a game's first character, and takes at least that.
FileGame read_ggf(Cursor& cursor);
FileGame read_sgf(Cursor& cursor);
FileGame read_pgn(Cursor& cursor);
FileGame read_sensei(Cursor& cursor);

std::string write_ggf(const FileGame& game);
std::string write_sgf(const FileGame& game);
std::string write_pgn(const FileGame& game);

// Whether the text starts with a game as Othello Sensei saves it.
bool starts_sensei_game(std::string_view text);

// For one JSON object, as Othello Quest and Egaroucid write them.
bool holds_json_games(std::string_view object);
void read_json_games(std::string_view object, std::size_t line_number, FoundGames& found);

bool looks_like_wthor(const Input& input);
void read_wthor(const Input& input, const std::vector<Input>& companions, const GameSink& add);

} // namespace kansosen::othello
