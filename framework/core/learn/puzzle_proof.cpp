#include "core/learn/puzzle_proof.hpp"

#include "core/base/language.hpp"

namespace kansosen {
namespace {

constexpr int most_questions = 10;
constexpr std::size_t most_open_moves = 4;

// The worth of a position to the side to move, if that is proved. The values are best first.
std::optional<MoveValue> proved_outlook(const MoveValues& values) {
    const MoveValue& best = values.at(0);
    const bool is_won = is_proved(best) && best.verdict == KS_WIN;
    return is_won || std::ranges::all_of(values, &is_proved) ? std::optional(best) : std::nullopt;
}

std::vector<Move> few_open_moves(const MoveValues& values) {
    std::vector<Move> open;
    for (const MoveValue& value : values) {
        if (!is_proved(value)) {
            open.push_back(value.move);
        }
    }
    const bool are_few = open.size() <= most_open_moves && 4 * open.size() <= values.size();
    return are_few ? open : std::vector<Move>();
}

class MoveProof {
public:
    MoveProof(Analysis analysis, LineOfPlay line, Purpose purpose, Analysis::Listener listener)
        : m_analysis(std::move(analysis)), m_line(std::move(line)), m_purpose(purpose),
          m_listener(std::move(listener)) {}

    void ask() {
        ++m_questions;
        m_ticket = m_analysis.ask(m_line, m_purpose, [this](Valuation found) {
            try {
                if (found.error.empty() && !take(std::move(found.values))) {
                    return;
                }
            } catch (const Error& failure) {
                found.error = message_of(failure);
            }
            found.values = found.error.empty() ? m_frames.at(0).values : MoveValues();
            // The listener may destroy this.
            std::exchange(m_listener, nullptr)(std::move(found));
        });
    }

private:
    struct Frame {
        MoveValues values;
        std::vector<Move> open{};
    };

    // Whether the first position is as settled as it will be.
    bool take(MoveValues values) {
        for (MoveValue& value : values) {
            if (!is_proved(value)) {
                value = final_value(m_line.current(), value.move).value_or(value);
            }
        }
        sort_best_first(values);
        std::vector<Move> open = few_open_moves(values);
        m_frames.push_back({std::move(values), std::move(open)});
        while (!ask_further()) {
            if (m_frames.size() == 1) {
                return true;
            }
            hand_back();
        }
        return false;
    }

    bool ask_further() {
        Frame& frame = m_frames.back();
        if (frame.open.empty() || m_questions == most_questions ||
            (m_frames.size() > 1 && proved_outlook(frame.values))) {
            return false;
        }
        m_line.play(frame.open.front());
        frame.open.erase(frame.open.begin());
        ask();
        return true;
    }

    void hand_back() {
        const std::optional<MoveValue> outlook = proved_outlook(m_frames.back().values);
        const Move move = m_line.moves().back().move;
        m_frames.pop_back();
        m_line.truncate(m_line.length() - 1);
        if (outlook) {
            MoveValues& values = m_frames.back().values;
            value_of(values, move) = value_before(m_line.current(), move, *outlook);
            sort_best_first(values);
        }
    }

    Analysis m_analysis;
    LineOfPlay m_line;
    Purpose m_purpose;
    Analysis::Listener m_listener;
    std::vector<Frame> m_frames; // From the first position to the last that has been answered.
    int m_questions = 0;
    SearchTicket m_ticket;
};

} // namespace

SearchTicket prove_moves(const Analysis& analysis, const LineOfPlay& line, Purpose purpose,
                         Analysis::Listener listener) {
    const auto proof = std::make_shared<MoveProof>(analysis, line, purpose, std::move(listener));
    proof->ask();
    return proof;
}

} // namespace kansosen
