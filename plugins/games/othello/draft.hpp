// An Othello position in the editor. Any arrangement of discs is a position.
#pragma once

#include "othello.hpp"

#include <kansosen/sdk/edit.hpp>

namespace kansosen::othello {

class Draft {
public:
    explicit Draft(const Othello& position) : m_diagram(Diagram::parse(position.text())) {}

    static std::vector<Tool> tools();
    static Draft parse(std::string_view text) { return Draft(Othello::parse(text)); }
    [[nodiscard]] std::string text() const { return m_diagram.text(); }

    void apply(const EditStep& step);
    void view(View& view) const { finish().view(view); }
    [[nodiscard]] Othello finish() const { return Othello(m_diagram); }

    [[nodiscard]] Seat turn() const { return m_diagram.turn; }
    void set_turn(Seat seat);

private:
    void paint(Seat seat, const EditStep& step);
    void erase(int square);

    Diagram m_diagram;
};

} // namespace kansosen::othello
