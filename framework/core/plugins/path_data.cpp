#include "core/plugins/path_data.hpp"

#include <kansosen/sdk/error.hpp>

#include <cmath>
#include <complex>
#include <numbers>

namespace kansosen {
namespace {

using Vector = std::complex<double>;
using Kind = PathStep::Kind;

constexpr double pi = std::numbers::pi;

Point to_point(Vector vector) {
    return {static_cast<float>(vector.real()), static_cast<float>(vector.imag())};
}

class PathReader {
public:
    explicit PathReader(std::string_view data) : m_data(data) {}

    std::vector<PathStep> read() {
        require(m_data.size() <= KS_MAX_PATH_BYTES, "is longer than 1024 bytes");
        require(peek() == 'M' || peek() == 'm', "does not begin with M");
        while (peek() != '\0') {
            const char letter = m_data[m_next++];
            m_is_relative = letter >= 'a';
            char command = m_is_relative ? static_cast<char>(letter - 'a' + 'A') : letter;
            follow(command);
            // Further numbers repeat the command, and those after a move are lines.
            command = command == 'M' ? 'L' : command;
            while (command != 'Z' && peek() != '\0' && peek() < 'A') {
                follow(command);
            }
        }
        return std::move(m_steps);
    }

private:
    void require(bool condition, const char* fault) const {
        if (!condition) {
            throw InvalidInput("a path that {1}, at byte {2}", fault, m_next);
        }
    }

    // The next character that is no separator, or NUL at the end.
    char peek() {
        m_next = std::min(m_data.find_first_not_of(" ,\t\r\n", m_next), m_data.size());
        return m_next < m_data.size() ? m_data[m_next] : '\0';
    }

    bool skip(char wanted) {
        const bool is_there = m_next < m_data.size() && m_data[m_next] == wanted;
        m_next += is_there ? 1 : 0;
        return is_there;
    }

    // Appends the digits that come next to `value`, and returns how many there were.
    int read_digits(double& value) {
        int count = 0;
        for (; m_next < m_data.size() && m_data[m_next] >= '0' && m_data[m_next] <= '9'; ++count) {
            value = 10 * value + (m_data[m_next++] - '0');
        }
        return count;
    }

    // Not strtod, which follows the locale, nor from_chars, which Android lacks for fractions.
    double number() {
        peek();
        const bool is_negative = !skip('+') && skip('-');
        double value = 0;
        const int whole = read_digits(value);
        const int decimals = skip('.') ? read_digits(value) : 0;
        require(whole + decimals > 0, "lacks a number");
        require(whole <= 4 && decimals <= 20, "has a number of too many digits");
        return (is_negative ? -value : value) / std::pow(10, decimals);
    }

    bool flag() {
        peek();
        const bool is_set = skip('1');
        require(is_set || skip('0'), "has an arc whose flag is not 0 or 1");
        return is_set;
    }

    [[nodiscard]] Vector origin() const { return m_is_relative ? m_here : Vector(); }

    Vector point() {
        const double x = number();
        return origin() + Vector(x, number());
    }

    void follow(char command) {
        switch (command) {
        case 'M':
            m_start = point();
            return add(Kind::move, m_start);
        case 'L':
            return add(Kind::line, point());
        case 'H':
            return add(Kind::line, {origin().real() + number(), m_here.imag()});
        case 'V':
            return add(Kind::line, {m_here.real(), origin().imag() + number()});
        case 'C':
        case 'Q':
            return read_curve(command == 'C');
        case 'A':
            return read_arc();
        default:
            require(command == 'Z', "has a command other than M, L, H, V, C, Q, A and Z");
            return add(Kind::close, m_start);
        }
    }

    void require_inside(Vector place) const {
        constexpr double middle = figure_side / 2;
        constexpr double reach = middle + 0.5; // Allows for rounded numbers.
        require(std::abs(place.real() - middle) <= reach &&
                    std::abs(place.imag() - middle) <= reach,
                "leaves the square from (0, 0) to (100, 100)");
    }

    void add(Kind kind, Vector end) {
        require_inside(end);
        m_steps.push_back({kind, to_point(end)});
        m_here = end;
    }

    // Control points may lie outside the square, so the curve itself is sampled.
    void add_curve(Vector first, Vector second, Vector end) {
        constexpr int samples = 8;
        for (int sample = 1; sample < samples; ++sample) {
            const double t = static_cast<double>(sample) / samples;
            const double u = 1 - t;
            require_inside(u * u * (u * m_here + 3 * t * first) +
                           t * t * (3 * u * second + t * end));
        }
        add(Kind::curve, end);
        m_steps.back().controls = {to_point(first), to_point(second)};
    }

    void read_curve(bool is_cubic) {
        const Vector first = point();
        const Vector second = point();
        if (is_cubic) {
            add_curve(first, second, point());
        } else {
            add_curve((m_here + 2.0 * first) / 3.0, (second + 2.0 * first) / 3.0, second);
        }
    }

    // Works in a plane in which the ellipse is the unit circle.
    void read_arc() {
        const double width = std::abs(number());
        const double height = std::abs(number());
        const Vector tilt = std::polar(1.0, number() * pi / 180);
        const bool is_large = flag();
        const bool is_clockwise = flag();
        const Vector end = point();
        if (width == 0 || height == 0 || std::abs(end - m_here) < 1e-6) {
            add(Kind::line, end);
            return;
        }
        const Vector chord = (end - m_here) / tilt;
        const Vector half(chord.real() / width / 2, chord.imag() / height / 2);
        const double growth = std::max(1.0, std::abs(half)); // Radii that are too small grow.
        const double lesser = 2 * std::asin(std::min(1.0, std::abs(half)));
        const double sweep = (is_large ? 2 * pi - lesser : lesser) * (is_clockwise ? 1 : -1);
        const auto tangent = [&](double turned) {
            const Vector along = std::polar(growth, std::arg(half) - sweep / 2 + turned);
            return tilt * Vector(along.real() * width, along.imag() * height);
        };
        constexpr int parts = 4;
        const double step = sweep / parts;
        const double handle = 4 * std::tan(std::abs(step) / 4) / 3;
        for (int part = 0; part < parts; ++part) {
            const Vector next =
                m_here + 2 * std::sin(std::abs(step) / 2) * tangent((part + 0.5) * step);
            add_curve(m_here + handle * tangent(part * step),
                      next - handle * tangent((part + 1) * step), next);
        }
        m_here = end;
    }

    std::string_view m_data;
    std::size_t m_next = 0;
    bool m_is_relative = false;
    Vector m_here;
    Vector m_start; // Of the outline that Z closes.
    std::vector<PathStep> m_steps;
};

} // namespace

std::vector<PathStep> parse_path(std::string_view data) {
    return PathReader(data).read();
}

} // namespace kansosen
