#pragma once

#include "gui/review/review_controller.hpp"
#include "gui/study/explorer_filter.hpp"
#include "gui/study/explorer_thread.hpp"

namespace kansosen::gui {

// What the archive's games played in the position that the review shows. It tells nothing about a
// game in progress until that is analysed, since it would be unasked help.
class ExplorerController : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.explorer")
    // Only the end of known play is looked for unless this is set.
    Q_PROPERTY(bool active READ isActive WRITE setActive NOTIFY changed)
    Q_PROPERTY(kansosen::gui::ExplorerFilter* filter READ filter CONSTANT)
    // move, games, wins, draws, losses, value, isPlayed
    Q_PROPERTY(kansosen::gui::RowModel* moves READ moves CONSTANT)
    // place, title, occasion, result, opening, error. Empty until listGames().
    Q_PROPERTY(kansosen::gui::RowModel* games READ games CONSTANT)
    Q_PROPERTY(int gameCount READ gameCount NOTIFY changed)
    // Whose wins and losses they are.
    Q_PROPERTY(QString side MEMBER m_side NOTIFY changed)
    // Why there is no move to show.
    Q_PROPERTY(QString note MEMBER m_note NOTIFY changed)
    Q_PROPERTY(bool hasFiles MEMBER m_hasFiles NOTIFY changed)
    // The ply from which the reviewed game's move left known play, or -1, and that move's number.
    Q_PROPERTY(int knownPlayEnd MEMBER m_knownPlayEnd NOTIFY changed)
    Q_PROPERTY(int knownPlayEndNumber MEMBER m_knownPlayEndNumber NOTIFY changed)

public:
    ExplorerController(Services& services, ReviewController& review, QObject* parent);

    [[nodiscard]] bool isActive() const { return m_isActive; }
    void setActive(bool active);
    [[nodiscard]] ExplorerFilter* filter() { return &m_filter; }
    [[nodiscard]] RowModel* moves() { return &m_moves; }
    [[nodiscard]] RowModel* games() { return &m_games; }
    [[nodiscard]] int gameCount() const { return static_cast<int>(m_found.counts.games); }

    // For when the archive may have changed.
    void reload();

    Q_INVOKABLE void play(int row);
    Q_INVOKABLE void listGames(int count);
    // Reviews it, at the position that it shares with the board.
    Q_INVOKABLE void openGame(int row);

signals:
    void changed();
    void reviewWanted(const kansosen::Match& match);

private:
    [[nodiscard]] bool mayTell() const { return m_review.isAnalysed(); }
    [[nodiscard]] bool isCurrent() const;
    [[nodiscard]] Move moveToShow(const ExploredMove& explored) const;
    [[nodiscard]] std::optional<Move> followedMove() const;
    void follow();
    void findKnownPlay();
    void loadSources();
    void explore();
    void showFound(Answer<Exploration> found);
    void showMoves();
    void showGames();
    void showReview(const Match& match, std::size_t ply);

    Services& m_services;
    ReviewController& m_review;
    ExplorerFilter m_filter{this};
    RowModel m_moves;
    RowModel m_games;
    bool m_isActive = false;
    std::optional<Record> m_followed;  // The reviewed game, once it may be told about.
    std::optional<LineOfPlay> m_asked; // Up to the position that was last explored.
    Exploration m_found;
    std::vector<ArchivedGame> m_listed;
    QString m_side;
    QString m_note;
    bool m_hasFiles = true;
    int m_knownPlayEnd = -1;
    int m_knownPlayEndNumber = 0;
    Recipient m_exploring;
    Recipient m_listing;
    Recipient m_seekingKnownPlay;
    Recipient m_loadingFiles;
    Recipient m_loadingOwn;
    ExplorerThread m_thread;
};

} // namespace kansosen::gui
