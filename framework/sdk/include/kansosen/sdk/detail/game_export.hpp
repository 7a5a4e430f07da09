// Builds the ABI table of a C++ game.
#pragma once

#include "../../abi/extensions.h"
#include "../../abi/refusal.h"
#include "../../abi/unit.h"
#include "../game.hpp"
#include "course_export.hpp"
#include "edit_export.hpp"
#include "explain_export.hpp"
#include "formats_export.hpp"
#include "openings_export.hpp"
#include "option_table.hpp"
#include "repetition_export.hpp"
#include "taps_export.hpp"
#include "view_export.hpp"

namespace kansosen::detail {

template <class G> class GameExport {
public:
    static const ks_game* table() { return &instance().m_table; }

private:
    static const GameExport& instance() {
        static const GameExport only;
        return only;
    }

    GameExport() {
        m_table.rules_version = m_info.rules_version;
        m_table.flags = m_info.flags;
        m_table.id = m_info.id;
        m_table.name = m_info.name;
        m_table.summary = m_info.summary;
        m_table.rules = m_info.rules;
        m_table.start_help = m_info.start_help;
        for (std::size_t seat = 0; seat < 2; ++seat) {
            m_table.seat_names[seat] = m_info.seat_names[seat];
            m_table.seat_pieces[seat] = m_pieces[seat].get();
        }
        m_options.add_to(m_table);
        m_table.colors = m_info.colors.data();
        m_table.color_count = count_of(m_info.colors);
        add_positions();
        add_rules();
        add_repetition();
        add_presentation();
        add_optional_rules();
        add_optional_presentation();
        add_refusal();
        add_extensions();
    }

    static const G& self(const ks_position* handle) { return *reinterpret_cast<const G*>(handle); }
    static G& self(ks_position* handle) { return *reinterpret_cast<G*>(handle); }
    static ks_position* own(G position) {
        return reinterpret_cast<ks_position*>(new G(std::move(position)));
    }

    static G start(const Settings& settings, Random& random) {
        if constexpr (requires { G::set_up(settings, random); }) {
            return G::set_up(settings, random);
        } else {
            return G{};
        }
    }

    void add_positions() {
        m_table.set_up = [](const ks_game* game, const ks_settings* settings, std::uint64_t seed,
                            const ks_sink* text, const ks_sink* error) {
            return guarded(error, [&] {
                Random random(seed);
                write(text, std::string(start(read_settings(*game, *settings), random).text()));
            });
        };
        m_table.parse = [](const ks_game*, const char* text, ks_position** position,
                           const ks_sink* error) {
            return guarded(error, [&] { *position = own(G::parse(text)); });
        };
        m_table.clone = [](const ks_position* position) {
            return guarded_value<ks_position*>(nullptr, [&] { return own(self(position)); });
        };
        m_table.destroy = [](ks_position* position) { delete &self(position); };
    }

    void add_rules() {
        m_table.to_move = [](const ks_position* position) {
            return guarded_value<Seat>(nobody - 1, [&] { return self(position).to_move(); });
        };
        m_table.legal_moves = [](const ks_position* position, Move* moves, std::int32_t capacity) {
            return guarded_value<std::int32_t>(-1, [&] {
                MoveList list(moves, capacity);
                if (self(position).to_move() != nobody) {
                    self(position).legal_moves(list);
                }
                return list.count();
            });
        };
        m_table.play = [](const ks_position* from, Move move, ks_position* to) {
            return guarded(nullptr, [&] {
                self(to) = self(from);
                self(to).play(move);
            });
        };
        m_table.outcome = [](const ks_position* position, ks_outcome* result) {
            return guarded(nullptr, [&] {
                const Outcome outcome = self(position).outcome();
                result->winner = outcome.winner;
                result->outright = is_outright(self(position), outcome) ? 1 : 0;
            });
        };
    }

    // In the ABI, so is a draw that the scores do not show.
    static bool is_outright([[maybe_unused]] const G& position, const Outcome& outcome) {
        if constexpr (requires { &G::scores; }) {
            if (outcome.winner == nobody &&
                Outcome::by_scores(position.scores()).winner != nobody) {
                return true;
            }
        }
        return outcome.outright;
    }

    void add_repetition() {
        if constexpr (requires { &G::text_without_history; }) {
            m_extensions.emplace_back(KS_EXTENSION_HISTORY, history_table<G>());
        }
        if constexpr (requires { &G::draw_reason; }) {
            m_extensions.emplace_back(KS_EXTENSION_DRAW, draw_table<G>());
        }
    }

    void add_presentation() {
        m_table.position_text = [](const ks_position* position, const ks_sink* text) {
            return guarded(nullptr, [&] { write(text, std::string(self(position).text())); });
        };
        m_table.move_text = [](const ks_position* position, Move move, const ks_sink* text) {
            return guarded(nullptr, [&] {
                ks_write(text, std::string(self(position).move_text(move)).c_str());
            });
        };
        m_table.view = [](const ks_position* position, Seat viewer, const ks_canvas* canvas) {
            return guarded(nullptr, [&] {
                View view{.viewer = viewer};
                self(position).view(view);
                draw(view, *canvas);
            });
        };
    }

    // Each test is for the name alone where it can be, so that a wrong signature fails to compile
    // instead of being ignored.
    void add_optional_rules() {
        if constexpr (requires { &G::check_start; }) {
            m_table.check_start = [](const ks_game* game, const ks_settings* settings,
                                     const ks_position* position, const ks_sink* error) {
                return guarded(
                    error, [&] { self(position).check_start(read_settings(*game, *settings)); });
            };
        }
        if constexpr (requires { &G::scores; }) {
            m_table.scores = [](const ks_position* position, std::int64_t* scores) {
                return guarded(nullptr, [&] {
                    const Scores both = self(position).scores();
                    std::copy(both.begin(), both.end(), scores);
                });
            };
        }
        if constexpr (requires { &G::progress; }) {
            m_table.progress = [](const ks_position* position) {
                return guarded_value(-1.0, [&] { return self(position).progress(); });
            };
        }
        if constexpr (requires { &G::is_pass; }) {
            m_table.is_pass = [](const ks_position* position, Move move) {
                return guarded_value(-1, [&] { return self(position).is_pass(move) ? 1 : 0; });
            };
        }
    }

    void add_optional_presentation() {
        if constexpr (requires { &G::move_name; }) {
            m_table.move_name = [](const ks_position* position, Move move, const ks_sink* text) {
                return guarded(nullptr, [&] { write(text, self(position).move_name(move)); });
            };
        }
        if constexpr (requires { &G::win_reason; }) {
            m_table.win_reason = [](const ks_position* position, const ks_sink* text) {
                return guarded(nullptr, [&] { write(text, self(position).win_reason()); });
            };
        }
        if constexpr (requires { &G::taps; }) {
            m_table.move_taps = [](const ks_position* position, Move move, Target* result) {
                return guarded_value<std::int32_t>(-1, [&] {
                    const std::vector<Target> taps = targets_to_tap(self(position), move);
                    std::copy_n(taps.begin(), std::min<std::size_t>(taps.size(), KS_MAX_TAPS),
                                result);
                    return static_cast<std::int32_t>(taps.size());
                });
            };
        }
        if constexpr (DescribesTaps<G>) {
            m_extensions.emplace_back(KS_EXTENSION_TAPS, taps_table<G>());
        }
    }

    void add_refusal() {
        if constexpr (requires { &G::why_illegal; }) {
            m_refusal.why_illegal = [](const ks_position* position, const Target* taps,
                                       std::uint32_t count, const ks_sink* text) {
                return guarded(nullptr, [&] {
                    const std::vector<Target> entered(taps, taps + count);
                    write(text, self(position).why_illegal(entered));
                });
            };
            m_extensions.emplace_back(KS_EXTENSION_REFUSAL, &m_refusal);
        }
    }

    void add_extensions() {
        if constexpr (requires { &G::evaluate; }) {
            m_evaluate.scale = m_info.evaluation_scale;
            m_evaluate.per_point = m_info.evaluation_per_point;
            m_evaluate.evaluate = [](const ks_position* position) noexcept -> std::int32_t {
                return self(position).evaluate();
            };
            m_extensions.emplace_back(KS_EXTENSION_EVALUATE, &m_evaluate);
        }
        if constexpr (requires { &G::hash; }) {
            m_hash.hash = [](const ks_position* position) noexcept -> std::uint64_t {
                return self(position).hash();
            };
            m_extensions.emplace_back(KS_EXTENSION_HASH, &m_hash);
        }
        if constexpr (requires { &G::other_move_texts; }) {
            m_spellings.other_move_texts = [](const ks_position* position, Move move,
                                              const ks_sink* text) {
                return guarded(nullptr, [&] {
                    ks_write(text, std::string(self(position).other_move_texts(move)).c_str());
                });
            };
            m_extensions.emplace_back(KS_EXTENSION_SPELLINGS, &m_spellings);
        }
        if constexpr (requires { &G::amount; }) {
            m_unit.amount = [](std::int64_t count, const ks_sink* text) {
                return guarded(nullptr, [&] { write(text, G::amount(count)); });
            };
            m_extensions.emplace_back(KS_EXTENSION_UNIT, &m_unit);
        }
        if constexpr (requires { &G::explain; }) {
            m_explain = explain_table<G>();
            m_extensions.emplace_back(KS_EXTENSION_EXPLAIN, &m_explain);
        }
        if constexpr (requires { typename G::Formats; }) {
            m_extensions.emplace_back(KS_EXTENSION_FORMATS,
                                      FormatsExport<typename G::Formats>::table());
        }
        if constexpr (requires { typename G::Draft; }) {
            m_extensions.emplace_back(KS_EXTENSION_EDIT, EditExport<G>::table());
        }
        if constexpr (requires { &G::course_lessons; }) {
            static const CourseTable course(G::course_lessons());
            m_extensions.emplace_back(KS_EXTENSION_COURSE, course.table());
        }
        if constexpr (requires { &G::named_openings; }) {
            static const OpeningsTable openings(G::named_openings());
            m_extensions.emplace_back(KS_EXTENSION_OPENINGS, openings.table());
        }
        m_table.extension = [](const ks_game*, const char* wanted) -> const void* {
            for (const auto& [name, extension] : instance().m_extensions) {
                if (name == wanted) {
                    return extension;
                }
            }
            return nullptr;
        };
    }

    GameInfo m_info = G::info();
    OptionTable m_options{m_info.options};
    std::array<AbiPiece, 2> m_pieces{AbiPiece(m_info.seat_pieces[0]),
                                     AbiPiece(m_info.seat_pieces[1])};
    ks_game m_table = make_sized<ks_game>();
    ks_evaluate_extension m_evaluate = make_sized<ks_evaluate_extension>();
    ks_hash_extension m_hash = make_sized<ks_hash_extension>();
    ks_spellings_extension m_spellings = make_sized<ks_spellings_extension>();
    ks_refusal_extension m_refusal = make_sized<ks_refusal_extension>();
    ks_unit_extension m_unit = make_sized<ks_unit_extension>();
    ks_explain_extension m_explain{};
    std::vector<std::pair<std::string_view, const void*>> m_extensions;
};

} // namespace kansosen::detail
