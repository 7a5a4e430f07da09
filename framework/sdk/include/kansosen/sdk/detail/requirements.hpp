// Compile errors that say what a game, strategy or store lacks.
#pragma once

#include "../course.hpp"
#include "../edit.hpp"
#include "../formats.hpp"
#include "../game.hpp"
#include "../openings.hpp"
#include "../repetition.hpp"
#include "../store.hpp"
#include "../strategy.hpp"

// These ask about a type T, of which `self` is an object and `fixed` a constant one.
// clang-format off
#define KANSOSEN_TAKES(...) requires(T& self, const T& fixed) { __VA_ARGS__; }
#define KANSOSEN_GIVES(call, ...) \
    requires(T& self, const T& fixed) { { call } -> std::convertible_to<__VA_ARGS__>; }
#define KANSOSEN_LACKS(member) !requires { &T::member; }
// clang-format on

namespace kansosen::detail {

template <class Argument> Argument& some(); // Never called.

template <class T> constexpr bool require_game() {
    static_assert(std::copyable<T>,
                  "A game must be copyable and assignable, so it has no const or reference fields");
    static_assert(KANSOSEN_GIVES(T::info(), GameInfo), "A game needs: static GameInfo info()");
    static_assert(KANSOSEN_GIVES(T::parse(std::string_view()), T),
                  "A game needs: static G parse(std::string_view)");
    static_assert(KANSOSEN_GIVES(fixed.text(), std::string),
                  "A game needs: std::string text() const");
    static_assert(KANSOSEN_GIVES(fixed.to_move(), Seat), "A game needs: Seat to_move() const");
    static_assert(KANSOSEN_TAKES(fixed.legal_moves(some<MoveList>())),
                  "A game needs: void legal_moves(MoveList&) const");
    static_assert(KANSOSEN_TAKES(self.play(Move())), "A game needs: void play(Move)");
    static_assert(KANSOSEN_GIVES(fixed.outcome(), Outcome),
                  "A game needs: Outcome outcome() const");
    static_assert(KANSOSEN_GIVES(fixed.move_text(Move()), std::string),
                  "A game needs: std::string move_text(Move) const");
    static_assert(KANSOSEN_TAKES(fixed.view(some<View>())), "A game needs: void view(View&) const");

    // A copy would compile, and the host would see no moves or no board.
    static_assert(!KANSOSEN_GIVES(&T::legal_moves, void(T::*)(MoveList) const),
                  "legal_moves must take its MoveList by reference");
    static_assert(!KANSOSEN_GIVES(&T::view, void(T::*)(View) const),
                  "view must take its View by reference");
    return true;
}

template <class T, class G> constexpr bool require_draft() {
    static_assert(KANSOSEN_GIVES(T::tools(), std::vector<Tool>),
                  "A Draft needs: static std::vector<Tool> tools()");
    static_assert(KANSOSEN_TAKES(T(some<const G>())), "A Draft needs: explicit Draft(const G&)");
    static_assert(KANSOSEN_GIVES(T::parse(std::string_view()), T),
                  "A Draft needs: static Draft parse(std::string_view)");
    static_assert(KANSOSEN_GIVES(fixed.text(), std::string),
                  "A Draft needs: std::string text() const");
    static_assert(KANSOSEN_TAKES(self.apply(EditStep())),
                  "A Draft needs: void apply(const EditStep&)");
    static_assert(KANSOSEN_TAKES(fixed.view(some<View>())) &&
                      !KANSOSEN_GIVES(&T::view, void(T::*)(View) const),
                  "A Draft needs: void view(View&) const");
    static_assert(KANSOSEN_GIVES(fixed.finish(), G), "A Draft needs: G finish() const");
    static_assert((KANSOSEN_LACKS(set_turn) && !KANSOSEN_TAKES(self.turn())) ||
                      (KANSOSEN_GIVES(fixed.turn(), Seat) && KANSOSEN_TAKES(self.set_turn(Seat()))),
                  "A Draft declares both or neither: Seat turn() const, and void set_turn(Seat)");
    return true;
}

template <class T> constexpr bool require_formats() {
    static_assert(KANSOSEN_GIVES(T::list(), std::vector<Format>),
                  "Formats needs: static std::vector<Format> list()");
    // A bool would compile, and say "1 in 100" for yes.
    static_assert(KANSOSEN_GIVES(T::recognise(Input()), int) &&
                      !KANSOSEN_GIVES(&T::recognise, bool (*)(const Input&)),
                  "Formats needs: static int recognise(const Input&), from 0 to KS_CERTAIN");
    static_assert(KANSOSEN_TAKES(T::read(Input(), std::vector<Input>(), GameSink())),
                  "Formats needs: static void read(const Input&, const std::vector<Input>&, "
                  "const GameSink&)");
    static_assert(KANSOSEN_LACKS(write) ||
                      KANSOSEN_GIVES(T::write(std::string_view(), FileGame()), std::string),
                  "Declare it as: static std::string write(std::string_view, const FileGame&)");
    return true;
}

template <class T> constexpr bool require_optional_parts() {
    static_assert(KANSOSEN_GIVES(T::set_up(some<const Settings>(), some<Random>()), T) ||
                      (KANSOSEN_LACKS(set_up) && KANSOSEN_TAKES(T{})),
                  "A game starts as G{}, or else needs: static G set_up(const Settings&, Random&)");
    static_assert(KANSOSEN_LACKS(check_start) ||
                      KANSOSEN_TAKES(fixed.check_start(some<const Settings>())),
                  "Declare it as: void check_start(const Settings&) const");
    static_assert(KANSOSEN_LACKS(scores) || KANSOSEN_GIVES(fixed.scores(), Scores),
                  "Declare it as: Scores scores() const");
    static_assert(KANSOSEN_LACKS(amount) || KANSOSEN_GIVES(T::amount(std::int64_t()), Text),
                  "Declare it as: static Text amount(std::int64_t count)");
    static_assert(KANSOSEN_LACKS(progress) || KANSOSEN_GIVES(fixed.progress(), double),
                  "Declare it as: double progress() const");
    static_assert(KANSOSEN_LACKS(move_name) || KANSOSEN_GIVES(fixed.move_name(Move()), Text),
                  "Declare it as: Text move_name(Move) const");
    static_assert(KANSOSEN_LACKS(win_reason) || KANSOSEN_GIVES(fixed.win_reason(), Text),
                  "Declare it as: Text win_reason() const");
    static_assert(KANSOSEN_LACKS(is_pass) || KANSOSEN_GIVES(fixed.is_pass(Move()), bool),
                  "Declare it as: bool is_pass(Move) const");
    static_assert(KANSOSEN_LACKS(taps) || KANSOSEN_GIVES(fixed.taps(Move()), std::vector<Target>) ||
                      KANSOSEN_GIVES(fixed.taps(Move()), std::vector<Tap>),
                  "Declare it as: std::vector<Target> taps(Move) const, or with Tap for Target");
    static_assert(KANSOSEN_LACKS(why_illegal) ||
                      KANSOSEN_GIVES(fixed.why_illegal(some<const std::vector<Target>>()), Text),
                  "Declare it as: Text why_illegal(const std::vector<Target>& taps) const");
    static_assert(KANSOSEN_LACKS(evaluate) || KANSOSEN_GIVES(fixed.evaluate(), int),
                  "Declare it as: int evaluate() const");
    static_assert(KANSOSEN_LACKS(hash) || KANSOSEN_GIVES(fixed.hash(), std::uint64_t),
                  "Declare it as: std::uint64_t hash() const");
    static_assert(KANSOSEN_LACKS(explain) ||
                      (KANSOSEN_GIVES(fixed.explain(Comparison()), std::vector<Reason>) &&
                       KANSOSEN_GIVES(T::describe(Reason()), Text)),
                  "Declare both: std::vector<Reason> explain(const Comparison&) const, and "
                  "static Text describe(const Reason&)");
    static_assert(KANSOSEN_LACKS(mistake_kind) ||
                      KANSOSEN_GIVES(T::mistake_kind(std::string_view()), Text),
                  "Declare it as: static Text mistake_kind(std::string_view code)");
    static_assert(KANSOSEN_LACKS(course_lessons) ||
                      KANSOSEN_GIVES(T::course_lessons(), std::vector<CourseLesson>),
                  "Declare it as: static std::vector<CourseLesson> course_lessons()");
    static_assert(KANSOSEN_LACKS(named_openings) ||
                      KANSOSEN_GIVES(T::named_openings(), std::vector<NamedOpening>),
                  "Declare it as: static std::vector<NamedOpening> named_openings()");
    if constexpr (requires { typename T::Draft; }) {
        static_assert(require_draft<typename T::Draft, T>());
    }
    if constexpr (requires { typename T::Formats; }) {
        static_assert(require_formats<typename T::Formats>());
    }
    return true;
}

template <class T> constexpr bool require_repetition() {
    static_assert(KANSOSEN_LACKS(draw_reason) || KANSOSEN_GIVES(fixed.draw_reason(), Text),
                  "Declare it as: Text draw_reason() const");
    if constexpr (requires { &T::repetition_rule; }) {
        static_assert(KANSOSEN_LACKS(is_irreversible) ||
                          KANSOSEN_GIVES(fixed.is_irreversible(Move()), bool),
                      "Declare it as: bool is_irreversible(Move) const");
        static_assert(
            KANSOSEN_LACKS(judge_repetition) ||
                KANSOSEN_GIVES(T::judge_repetition(some<const std::vector<T>>()), RepetitionResult),
            "Declare it as: static RepetitionResult judge_repetition(const std::vector<G>&)");
    }
    return true;
}

template <class T> constexpr bool require_strategy() {
    static_assert(KANSOSEN_GIVES(T::info(), StrategyInfo),
                  "An AI needs: static StrategyInfo info()");
    static_assert(std::constructible_from<T> || std::constructible_from<T, const Settings&>,
                  "An AI needs a constructor that takes nothing, or const Settings&");
    static_assert(KANSOSEN_TAKES(self.search(some<const Position>(), some<const Request>(),
                                             some<SearchHost>())),
                  "An AI needs: void search(const Position&, const Request&, SearchHost&)");
    static_assert(KANSOSEN_LACKS(rank_for) ||
                      KANSOSEN_GIVES(T::rank_for(some<const ks_game>()), int),
                  "Declare it as: static int rank_for(const ks_game&)");
    return true;
}

template <class T> constexpr bool require_store() {
    static_assert(KANSOSEN_GIVES(T::info(), StoreInfo), "A store needs: static StoreInfo info()");
    static_assert(std::constructible_from<T, StoreSetup&>,
                  "A store needs a constructor that takes StoreSetup&");
    static_assert(KANSOSEN_GIVES(self.append(Result()), ks_append_answer),
                  "A store needs: ks_append_answer append(const Result&)");
    static_assert(KANSOSEN_GIVES(self.list(Filter(), Page()), std::vector<Result>),
                  "A store needs: std::vector<Result> list(const Filter&, Page)");
    static_assert(KANSOSEN_GIVES(self.totals(Filter(), Grouping()), std::vector<Total>),
                  "A store needs: std::vector<Total> totals(const Filter&, Grouping)");
    static_assert(KANSOSEN_TAKES(self.remove(std::string())),
                  "A store needs: void remove(const std::string& id)");
    static_assert(KANSOSEN_TAKES(self.attach(Attachment())),
                  "A store needs: void attach(const Attachment&)");
    static_assert(KANSOSEN_GIVES(self.attachments(AttachmentQuery()), std::vector<Attachment>),
                  "A store needs: std::vector<Attachment> attachments(const AttachmentQuery&)");
    static_assert(KANSOSEN_TAKES(self.detach(std::string(), std::string())),
                  "A store needs: void detach(const std::string& id, const std::string& kind)");
    return true;
}

} // namespace kansosen::detail

#undef KANSOSEN_GIVES
#undef KANSOSEN_TAKES
#undef KANSOSEN_LACKS
