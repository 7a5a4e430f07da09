#include "general/knowledge/study.hpp"

#include "general/knowledge/survey.hpp"

#include <kansosen/sdk/log.hpp>

#include <cmath>
#include <list>
#include <mutex>

// The thresholds part the tuning games of docs/general.md by which method won there.
namespace kansosen::general {
namespace {

// In plies of random games.
constexpr double first_glance = 3'000;
constexpr double enough_for_a_scale = 10'000;
constexpr double enough_for_weights = 30'000;

double share(double part, double whole) {
    return whole > 0 ? part / whole : 0;
}

// Unlike a stone that is placed, such a move is soon gone, so its average over playouts says
// little.
bool moves_pieces(const Habits& habits) {
    return share(habits.taps, habits.moves_tapped) > 1.3 &&
           share(habits.moves_kept, habits.moves_watched) < 0.93;
}

// Points are won along the way, stay won, and decide the game.
bool banks_points(const Survey& survey) {
    const Habits& habits = survey.habits();
    return habits.points_lost < habits.points_won / 20 &&
           habits.points_at_end < habits.points_won &&
           share(habits.outright_wins, static_cast<double>(survey.games().size())) < 0.5;
}

bool wants_evaluation(const Survey& survey) {
    return moves_pieces(survey.habits()) || banks_points(survey);
}

double plies_for(const Survey& survey) {
    if (survey.given() != nullptr) {
        return enough_for_a_scale;
    }
    return wants_evaluation(survey) ? enough_for_weights : first_glance;
}

std::bitset<most_features> lead_features() {
    return std::bitset<most_features>().set(turn_feature).set(lead_feature);
}

// Mobility and the text each slow a search down and add noise, so they have to earn their place.
Fit best_fit(const Survey& survey) {
    const Regression regression(survey.games(), first_text_feature + survey.signs().size());
    const auto mobility =
        std::bitset<most_features>().set(own_mobility_feature).set(other_mobility_feature);
    const Fit by_lead = regression.fit(lead_features());
    const Fit by_mobility = regression.fit(lead_features() | mobility);
    const Fit by_text = regression.fit(~mobility);
    const bool has_lead = by_lead.weights[lead_feature] != 0;
    const bool text_tells = by_text.explained > by_lead.explained + (has_lead ? 0.03 : 0);
    if (by_mobility.explained > std::max(by_text.explained, 2 * by_lead.explained + 0.005)) {
        return by_mobility;
    }
    // Where shedding pieces wins random games, as when they must be joined, it only leaves a player
    // without moves against a good one. So moves are counted instead.
    Fit counting{.explained = by_text.explained, .swing = by_text.swing};
    counting.weights[own_mobility_feature] = counting.weights[other_mobility_feature] = 0.05F;
    if (text_tells && regression.correlation(by_text, counting) < -0.6) {
        return counting;
    }
    return text_tells ? by_text : by_lead;
}

void adopt_learned(const Survey& survey, Knowledge& knowledge) {
    constexpr double too_long_to_sample = 100; // Plies.
    const Fit fit = best_fit(survey);
    const bool is_telling = moves_pieces(survey.habits())
                                ? fit.explained > 0.01 || knowledge.length > too_long_to_sample
                                : fit.explained > 0.04;
    if (!is_telling) {
        return;
    }
    std::array<float, first_text_feature> plain{};
    std::copy_n(fit.weights.begin(), plain.size(), plain.begin());
    std::vector<float> of_signs;
    for (std::size_t index = 0; index < survey.signs().size(); ++index) {
        if (const float weight = fit.weights[first_text_feature + index]; weight != 0) {
            of_signs.resize(sign_count);
            of_signs[survey.signs()[index]] = weight;
        }
    }
    knowledge.method = Method::lookahead;
    knowledge.evaluator = Evaluator(plain, std::move(of_signs));
    knowledge.swing = std::llround(fit.swing * Evaluator::learned_unit) + 1;
    knowledge.casualness = 2 / Evaluator::learned_unit / knowledge.evaluator.slope();
}

void adopt_given(const Survey& survey, Knowledge& knowledge) {
    const Fit fit = Regression(survey.games(), first_text_feature).fit(lead_features());
    knowledge.method = Method::lookahead;
    knowledge.evaluator = Evaluator(*survey.given());
    const double slope = knowledge.evaluator.slope();
    knowledge.casualness = std::clamp(2 * fit.weights[lead_feature] / slope, 0.05, 2.0);
    knowledge.swing = std::llround(2 * fit.swing / (knowledge.casualness * slope)) + 1;
}

Knowledge conclude(const Survey& survey) {
    const Habits& habits = survey.habits();
    const auto games = static_cast<double>(survey.games().size());
    Knowledge knowledge{.length = std::max(share(habits.plies, games), 1.0),
                        .branching = std::max(share(habits.legal_moves, habits.plies), 1.0),
                        .persistence = share(habits.moves_kept, habits.moves_watched),
                        .ends_suddenly = habits.outright_wins > 0};
    if (survey.given() != nullptr) {
        adopt_given(survey, knowledge);
    } else if (wants_evaluation(survey)) {
        adopt_learned(survey, knowledge);
    }
    return knowledge;
}

std::string method_text(const Knowledge& knowledge) {
    const Evaluator& evaluator = knowledge.evaluator;
    if (knowledge.method == Method::sampling) {
        return "sampling";
    }
    if (evaluator.is_given()) {
        return "lookahead, with the game's evaluation";
    }
    if (evaluator.reads_text()) {
        return "lookahead, with weights for the position's text";
    }
    return evaluator.counts_moves() ? "lookahead, counting moves" : "lookahead, with the scores";
}

// How far the study of one start has come.
struct Study {
    const ks_game* game;
    std::string name;
    std::optional<Survey> survey{};       // Until it is finished.
    std::optional<double> plies_wanted{}; // Once the first glance has told.
    Knowledge knowledge{};

    void go_on(Meter& meter) {
        if (!survey) {
            return;
        }
        if (!plies_wanted && survey->reach(first_glance, meter)) {
            plies_wanted = plies_for(*survey);
        }
        const bool is_finished = plies_wanted && survey->reach(*plies_wanted, meter);
        if (!meter.is_stopped()) {
            knowledge = conclude(*survey);
            log(KS_LOG_DEBUG,
                "general plays " + std::string(game->id) + " by " + method_text(knowledge));
            survey = is_finished ? std::nullopt : std::move(survey);
        }
    }
};

// The latest studies. One that is in use is taken out, so no thread waits for another.
class Shelf {
public:
    std::optional<Study> take(const ks_game& game, const std::string& name) {
        const std::scoped_lock lock(m_mutex);
        const auto found = std::ranges::find_if(m_studies, [&](const Study& study) {
            return study.game == &game && study.name == name;
        });
        if (found == m_studies.end()) {
            return std::nullopt;
        }
        Study study = std::move(*found);
        m_studies.erase(found);
        return study;
    }

    void put(Study study) {
        constexpr std::size_t room = 16;
        const std::scoped_lock lock(m_mutex);
        m_studies.push_front(std::move(study));
        if (m_studies.size() > room) {
            m_studies.pop_back();
        }
    }

private:
    std::mutex m_mutex;
    std::list<Study> m_studies;
};

} // namespace

Knowledge knowledge_of(const ks_game& game, const std::string& start, Meter& meter) {
    // Never destroyed: its positions belong to libraries that may have been shut down first.
    static Shelf& shelf = *new Shelf;
    const std::string name = game.id + (' ' + start);
    std::optional<Study> study = shelf.take(game, name);
    if (!study) {
        study = Study{&game, name, Survey(Position::parse(game, start))};
    }
    study->go_on(meter);
    Knowledge knowledge = study->knowledge;
    shelf.put(std::move(*study));
    return knowledge;
}

} // namespace kansosen::general
