#include "evaluation/patterns.hpp"

#include "evaluation/move_features.hpp"

#include <memory>
#include <numeric>

namespace kansosen::othello {
namespace {

using Squares = std::vector<int>;

Squares placed(std::string_view shape, int symmetry) {
    Squares squares;
    for (std::size_t i = 0; i < shape.size(); i += 2) {
        const int column = (shape[i] - 'a') ^ ((symmetry & 1) != 0 ? 7 : 0);
        const int row = (shape[i + 1] - '1') ^ ((symmetry & 2) != 0 ? 7 : 0);
        squares.push_back((symmetry & 4) != 0 ? column * board_width + row
                                              : row * board_width + column);
    }
    return squares;
}

std::vector<Squares> placements_of(std::string_view shape) {
    std::vector<Squares> found;
    for (int symmetry = 0; symmetry < 8; ++symmetry) {
        const Squares squares = placed(shape, symmetry);
        if (std::none_of(found.begin(), found.end(), [&](const Squares& known) {
                return std::is_permutation(known.begin(), known.end(), squares.begin());
            })) {
            found.push_back(squares);
        }
    }
    return found;
}

std::uint32_t digit_weight(std::ptrdiff_t place) {
    return place == 0 ? 1 : 3 * digit_weight(place - 1);
}

// `weights` gives what each digit of a row's number is worth in its mirror image.
void join_mirrored(std::uint32_t* rows, std::uint32_t base,
                   const std::vector<std::uint32_t>& weights) {
    std::vector<std::uint32_t> images{0};
    for (const std::uint32_t weight : weights) {
        const std::size_t known = images.size();
        for (std::size_t i = 0; i < known * (base - 1); ++i) {
            images.push_back(images[i] + weight);
        }
    }
    for (std::size_t number = 0; number < images.size(); ++number) {
        rows[number] = std::min(rows[number], rows[images[number]]);
    }
}

std::unique_ptr<PatternTable> make_pattern_table() {
    auto table = std::make_unique<PatternTable>();
    std::size_t placement = 0;
    for (const std::string_view shape : shapes) {
        for (const Squares& squares : placements_of(shape)) {
            std::uint32_t weight = 1;
            for (const int square : squares) {
                for (unsigned discs = 0; discs < 256; ++discs) {
                    const unsigned digit = (discs >> (square % board_width)) & 1U;
                    (*table)[square / board_width][discs].of[placement] +=
                        static_cast<std::uint16_t>(digit * weight);
                }
                weight *= 3;
            }
            ++placement;
        }
    }
    return table;
}

} // namespace

const PatternTable& pattern_table() {
    static const PatternTable* const table = make_pattern_table().release();
    return *table;
}

std::vector<std::uint32_t> mirror_rows() {
    std::vector<std::uint32_t> rows(row_count);
    std::iota(rows.begin(), rows.end(), 0);
    std::uint32_t* first = rows.data();
    for (const std::string_view shape : shapes) {
        const Squares own = placed(shape, 0);
        for (int symmetry = 1; symmetry < 8; ++symmetry) {
            const Squares image = placed(shape, symmetry);
            if (std::is_permutation(own.begin(), own.end(), image.begin())) {
                std::vector<std::uint32_t> weights;
                for (const int square : image) {
                    weights.push_back(
                        digit_weight(std::find(own.begin(), own.end(), square) - own.begin()));
                }
                join_mirrored(first, 3, weights);
            }
        }
        first += rows_of(shape);
    }
    for (int side = 0; side < 2; ++side) {
        join_mirrored(
            first + mobility_rows, 2,
            {128, 64, 32, 16, 8, 4, 2, 1, 32768, 16384, 8192, 4096, 2048, 1024, 512, 256});
        first += mobility_rows + edge_rows;
    }
    static_assert(corner_shape == "a1b1a2b2c1a3");
    join_mirrored(&rows[first_corner_row], 6, {1, 36, 6, 216, 7776, 1296});
    return rows;
}

} // namespace kansosen::othello
