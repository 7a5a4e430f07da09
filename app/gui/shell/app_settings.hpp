#pragma once

#include "core/storage/preferences.hpp"

#include <QObject>
#include <QSize>
#include <QtQml/qqmlregistration.h>

namespace kansosen::gui {

// The app's own preferences. Each is saved as it is set.
class AppSettings : public QObject {
    Q_OBJECT
    QML_ELEMENT
    QML_UNCREATABLE("Use App.settings")
    Q_PROPERTY(bool dark READ dark WRITE setDark NOTIFY changed)
    Q_PROPERTY(bool followsSystem READ followsSystem NOTIFY changed)
    Q_PROPERTY(bool canFollowSystem READ canFollowSystem CONSTANT)
    Q_PROPERTY(int textSize READ textSize WRITE setTextSize NOTIFY changed)
    Q_PROPERTY(qreal textScale READ textScale NOTIFY changed)
    Q_PROPERTY(bool legalMoves READ legalMoves WRITE setLegalMoves NOTIFY changed)
    Q_PROPERTY(bool graphInPoints READ graphInPoints WRITE setGraphInPoints NOTIFY changed)
    Q_PROPERTY(bool animations READ animations WRITE setAnimations NOTIFY changed)
    Q_PROPERTY(bool coach READ coach WRITE setCoach NOTIFY changed)
    Q_PROPERTY(
        bool hasSeenReviewLegend READ hasSeenReviewLegend WRITE setSeenReviewLegend NOTIFY changed)
    Q_PROPERTY(bool studiesWhenWide READ studiesWhenWide WRITE setStudiesWhenWide NOTIFY changed)
    Q_PROPERTY(bool studiesInTabs READ studiesInTabs WRITE setStudiesInTabs NOTIFY changed)
    Q_PROPERTY(int volume READ volume WRITE setVolume NOTIFY changed)
    Q_PROPERTY(QStringList languageNames READ languageNames NOTIFY changed)
    Q_PROPERTY(int language READ language WRITE setLanguage NOTIFY changed)
    Q_PROPERTY(QString languageNote READ languageNote NOTIFY changed)
    Q_PROPERTY(QSize windowSize READ windowSize WRITE setWindowSize NOTIFY changed)

public:
    AppSettings(Preferences& preferences, QObject* parent);

    // The user's choice, or else the system's, or else dark.
    [[nodiscard]] bool dark() const;
    void setDark(bool dark) { set({{"theme", dark ? "dark" : "light"}}); }

    [[nodiscard]] static bool canFollowSystem() { return QT_VERSION >= QT_VERSION_CHECK(6, 5, 0); }
    [[nodiscard]] bool followsSystem() const;
    Q_INVOKABLE void followSystem() { set({{"theme", "system"}}); }

    // From 0, normal, to 2, the largest.
    [[nodiscard]] int textSize() const { return number("text-size", 0, 0, largestText); }
    void setTextSize(int size) {
        set({{"text-size", std::to_string(std::clamp(size, 0, largestText))}});
    }

    // What type sizes are multiplied by: for textSize, or to match the system's font if that is
    // larger.
    [[nodiscard]] qreal textScale() const;

    [[nodiscard]] bool legalMoves() const { return m_preferences.get("legal-moves") != "false"; }
    void setLegalMoves(bool shown) { set({{"legal-moves", shown ? "true" : "false"}}); }

    [[nodiscard]] bool graphInPoints() const { return m_preferences.get("graph") != "chances"; }
    void setGraphInPoints(bool on) { set({{"graph", on ? "points" : "chances"}}); }

    [[nodiscard]] bool animations() const { return m_preferences.get("animations") != "false"; }
    void setAnimations(bool on) { set({{"animations", on ? "true" : "false"}}); }

    [[nodiscard]] bool coach() const { return m_preferences.get("coach") == "true"; }
    void setCoach(bool on) { set({{"coach", on ? "true" : "false"}}); }

    [[nodiscard]] bool hasSeenReviewLegend() const {
        return m_preferences.get("review-legend") == "seen";
    }
    void setSeenReviewLegend(bool seen) { set({{"review-legend", seen ? "seen" : ""}}); }

    // Whether a review is a study board: in a window with room for all its panels, and in any
    // other.
    [[nodiscard]] bool studiesWhenWide() const {
        return m_preferences.get("study-wide") != "false";
    }
    void setStudiesWhenWide(bool on) { set({{"study-wide", on ? "true" : "false"}}); }
    [[nodiscard]] bool studiesInTabs() const { return m_preferences.get("study-tabs") == "true"; }
    void setStudiesInTabs(bool on) { set({{"study-tabs", on ? "true" : "false"}}); }

    // From 0, silent, to 100.
    [[nodiscard]] int volume() const { return number("volume", 70, 0, 100); }
    void setVolume(int volume) { set({{"volume", std::to_string(volume)}}); }

    // An index into the names, whose first stands for the system's language.
    [[nodiscard]] static QStringList languageNames();
    [[nodiscard]] int language() const;
    void setLanguage(int index);
    // Empty unless the choice waits for switchLanguage().
    [[nodiscard]] QString languageNote() const;
    void switchLanguage();

    [[nodiscard]] QSize windowSize() const;
    void setWindowSize(QSize size);

signals:
    void changed();

private:
    static constexpr int largestText = 2;

    [[nodiscard]] int number(std::string_view key, int fallback, int lowest, int highest) const;
    void set(const Preferences::Values& values);

    Preferences& m_preferences;
};

} // namespace kansosen::gui
