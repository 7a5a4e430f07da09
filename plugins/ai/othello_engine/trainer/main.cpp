// othello-trainer: the steps that tools/train-othello strings together.
#include "trainer/book_building.hpp"
#include "trainer/endgames.hpp"
#include "trainer/fitting.hpp"
#include "trainer/measures.hpp"
#include "trainer/move_fitting.hpp"
#include "trainer/openings.hpp"
#include "trainer/self_play.hpp"

#include <kansosen/sdk/error.hpp>

#include <cstdio>

namespace kansosen::othello {
namespace {

constexpr const char* usage = R"(Usage:
  othello-trainer new    WEIGHTS
  othello-trainer play   WEIGHTS OUT GAMES DEPTH SOLVE_FROM FORESIGHT SEED
  othello-trainer fit    WEIGHTS OUT EPOCHS ROW_RATE HEAD_RATE PRIOR SAMPLES...
  othello-trainer order  WEIGHTS OUT NODES SAMPLES...
  othello-trainer error  WEIGHTS SAMPLES...
  othello-trainer spread WEIGHTS POSITIONS SAMPLES...
  othello-trainer duel   WEIGHTS NODES WEIGHTS NODES GAMES
  othello-trainer openings WEIGHTS OUT COUNT DEPTH
  othello-trainer book     WEIGHTS OUT POSITIONS DEPTH
  othello-trainer endgames WEIGHTS OUT COUNT EMPTIES SEED
The headers in trainer/ explain the numbers.
)";

class Arguments {
public:
    Arguments(int argc, char** argv) : m_left(argv + 1, argv + argc) {}

    std::string text() {
        if (m_left.empty()) {
            throw InvalidInput(usage);
        }
        std::string first = m_left.front();
        m_left.erase(m_left.begin());
        return first;
    }

    int whole(int most = 1'000'000'000) { return static_cast<int>(parse_integer(text(), 1, most)); }
    double real() { return std::stod(text()); }
    std::unique_ptr<Network> network() { return Network::read(read_bytes(text())); }
    std::vector<Sample> samples() { return read_samples(m_left); }

private:
    std::vector<std::string> m_left;
};

// The costs that it learns from depend on the order, so a small round prepares the real one.
void order_moves(Network& network, Arguments& arguments) {
    const std::string out = arguments.text();
    const int count = arguments.whole();
    const std::vector<Sample> samples = arguments.samples();
    for (const int tried : {count / 20, count}) {
        std::vector<ProofNode> nodes = sample_proofs(network, samples, tried);
        const double before = mean_proof_size(network.move_weights, nodes);
        network.move_weights = fit_move_weights(nodes);
        std::printf("Nodes in a proof: %.1f before, %.1f after\n", before,
                    mean_proof_size(network.move_weights, nodes));
    }
    write_bytes(out, network.move_weights.bytes());
}

void run(Arguments arguments) {
    const std::string command = arguments.text();
    if (command == "new") {
        const std::string out = arguments.text();
        Random random(1);
        write_bytes(out, Model::untrained(random)->rounded()->write());
        return;
    }
    const std::unique_ptr<Network> network = arguments.network();
    if (command == "play") {
        const std::string out = arguments.text();
        const SelfPlay plan{arguments.whole(), arguments.whole(), arguments.whole(),
                            arguments.real(), static_cast<std::uint64_t>(arguments.whole())};
        write_samples(out, play_games(*network, plan));
    } else if (command == "fit") {
        const std::string out = arguments.text();
        const Fitting plan{arguments.whole(), arguments.real(), arguments.real(), arguments.real()};
        std::vector<Sample> samples = arguments.samples();
        const std::unique_ptr<Model> model = Model::from(*network);
        fit(*model, samples, plan);
        write_bytes(out, model->rounded()->write());
    } else if (command == "order") {
        order_moves(*network, arguments);
    } else if (command == "error") {
        print_errors(*network, arguments.samples());
    } else if (command == "spread") {
        const int positions = arguments.whole();
        print_spreads(*network, arguments.samples(), positions);
    } else if (command == "duel") {
        const int nodes = arguments.whole();
        const std::unique_ptr<Network> rival = arguments.network();
        const int rival_nodes = arguments.whole();
        print_duel(*network, nodes, *rival, rival_nodes, arguments.whole());
    } else if (command == "openings") {
        const std::string out = arguments.text();
        const int wanted = arguments.whole();
        write_bytes(out, balanced_openings(*network, wanted, arguments.whole()));
    } else if (command == "book") {
        const std::string out = arguments.text();
        const int positions = arguments.whole();
        build_book(*network, out, positions, arguments.whole());
    } else if (command == "endgames") {
        const std::string out = arguments.text();
        const int wanted = arguments.whole();
        const int empties = arguments.whole(40);
        write_bytes(out, close_endgames(*network, wanted, empties, arguments.whole()));
    } else {
        throw InvalidInput(usage);
    }
}

} // namespace
} // namespace kansosen::othello

int main(int argc, char** argv) try {
    kansosen::othello::run({argc, argv});
} catch (const std::exception& failure) {
    std::fprintf(stderr, "%s\n", failure.what());
    return 1;
}
