// Tables that say how good a network is, printed to standard output.
#pragma once

#include "evaluation/network.hpp"
#include "trainer/samples.hpp"

namespace kansosen::othello {

// The root-mean-square error against the labels, by empty squares.
void print_errors(const Network& network, const std::vector<Sample>& samples);

// How far deep values lie from shallow ones, beside what search/probcut.hpp assumes.
void print_spreads(const Network& network, const std::vector<Sample>& samples, int positions);

// Plays both colours of random openings with a number of nodes a move for each side.
void print_duel(const Network& first, std::uint64_t first_nodes, const Network& second,
                std::uint64_t second_nodes, int games);

} // namespace kansosen::othello
