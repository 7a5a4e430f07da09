#include "core/plugins/draft_rules.hpp"

#include "core/base/language.hpp"
#include "core/base/unicode.hpp"
#include "core/plugins/view_reader.hpp"

namespace kansosen {
namespace {

constexpr std::size_t longest_refusal = 300; // Characters.

const ks_edit_extension* edit_table_of(const Game& game) {
    return find_extension<ks_edit_extension>(game.table(), KS_EXTENSION_EDIT);
}

void throw_if_refused(ks_status status, const detail::TextBuffer& error) {
    if (status == KS_INVALID && !error.text().empty()) {
        throw InvalidInput("{1}", excerpt(error.text(), longest_refusal));
    }
}

} // namespace

bool has_editor(const Game& game) {
    return edit_table_of(game) != nullptr;
}

DraftRules::DraftRules(Game game) : m_game(std::move(game)) {
    const ks_edit_extension* table = edit_table_of(m_game);
    if (table == nullptr) {
        throw InvalidInput("{1} has no position editor", m_game.name());
    }
    m_table = detail::read_sized(*table);
    for (std::size_t index = 0; index < m_table.tool_count; ++index) {
        const ks_tool& tool = *m_table.tools[index];
        if (tool.kind >= KS_TOOL_BRUSH && tool.kind <= KS_TOOL_COMMAND) {
            m_tools.push_back({index, tool.kind, m_game.library().translated(tool.name),
                               tool.piece != nullptr
                                   ? std::optional(read_piece(m_game.table(), *tool.piece))
                                   : std::nullopt,
                               tool.minimum, tool.maximum});
        }
    }
}

std::string DraftRules::begin(const Position& position) const {
    const detail::TextBuffer draft;
    return answer("begin", m_table.begin(position.handle(), draft.sink()), draft);
}

View DraftRules::view(const std::string& draft, Seat viewer) const {
    return read_view(m_game.table(), viewer, [&](const ks_canvas* canvas) {
        return m_table.view(draft.c_str(), viewer, canvas);
    });
}

Seat DraftRules::turn(const std::string& draft) const {
    if (m_table.turn == nullptr) {
        return nobody;
    }
    const Seat seat = m_table.turn(draft.c_str());
    if (seat != 0 && seat != 1) {
        throw GameFault(m_game.table(), "failed to say whose turn it is in its editor");
    }
    return seat;
}

std::string DraftRules::with_turn(const std::string& draft, Seat seat) const {
    if (m_table.set_turn == nullptr || (seat != 0 && seat != 1)) {
        throw InvalidInput("That side cannot be given the move");
    }
    const detail::TextBuffer next;
    return answer("set_turn", m_table.set_turn(draft.c_str(), seat, next.sink()), next);
}

std::string DraftRules::apply(const std::string& draft, const EditStep& step) const {
    auto lent = detail::make_sized<ks_edit_step>();
    lent.flags = step.is_dragged ? KS_STEP_DRAGGED : 0;
    lent.tool = static_cast<std::uint32_t>(step.tool);
    lent.target = step.target;
    lent.number = step.number;
    const detail::TextBuffer next;
    const detail::TextBuffer error(language());
    const ks_status status = m_table.apply(draft.c_str(), &lent, next.sink(), error.sink());
    throw_if_refused(status, error);
    return answer("apply", status, next, error.text());
}

Position DraftRules::finish(const std::string& draft) const {
    const detail::TextBuffer written;
    const detail::TextBuffer error(language());
    const ks_status status = m_table.finish(draft.c_str(), written.sink(), error.sink());
    throw_if_refused(status, error);
    const std::string text = answer("finish", status, written, error.text());
    try {
        return Position::parse(m_game.table(), text, language());
    } catch (const Error& failure) {
        throw GameFault(m_game.table(),
                        Text("cannot read the position \"{1}\" from its own editor: {2}",
                             excerpt(text), failure.cause()));
    }
}

std::string DraftRules::answer(const char* function, ks_status status,
                               const detail::TextBuffer& text, const std::string& cause) const {
    const std::string name = function;
    if (status != KS_OK) {
        throw GameFault(m_game.table(),
                        cause.empty() ? Text("failed in its editor's {1} without saying why", name)
                                      : Text("failed in its editor's {1}: {2}", name,
                                             excerpt(cause, longest_refusal)));
    }
    if (text.overflowed() || !is_utf8(text.text()) || text.text().find('\0') != std::string::npos) {
        throw GameFault(m_game.table(),
                        Text("wrote a text in its editor's {1} that is not UTF-8 of at most {2} "
                             "bytes without NUL",
                             name, KS_MAX_TEXT));
    }
    return text.text();
}

} // namespace kansosen
