#pragma once

#include "ui/widgets/banner.hpp"
#include "ui/widgets/game_actions.hpp"

namespace inarow {

class OpeningActions;

/// The banner during a game: it picks the one thing that the players most need to know.
class StatusBanner : public Banner {
    Q_OBJECT

public:
    StatusBanner(GameController& controller, const Settings& settings, const GameActions& actions,
                 QWidget* parent = nullptr);

    /// Takes the place of the detail until the next remark. An empty one restores the detail.
    void setRemark(const QString& text, bool warning = false);
    /// Takes the place of whose move it is, until it is withdrawn with nothing.
    void setQuestion(std::optional<Content> question);
    /// Adds a button beside Rematch.
    void addResultAction(QAction* action);
    OpeningActions& opening() const { return *opening_; }

private:
    void refresh();
    Content compose() const;
    /// The seat of the one person in a game against the computer.
    std::optional<Seat> lonePerson() const;
    Content studyContent(Content content) const;
    QString goal() const;
    Content seatsContent(Content content) const;
    Content offerContent(const Offer& offer) const;
    Content openingContent(Content content) const;
    BoardLook look() const;
    void takeOver();

    GameController& controller_;
    const Settings& settings_;
    const GameActions& actions_;
    QList<QAction*> resultActions_;
    OpeningActions* opening_;
    QAction* resume_;
    QAction* takeOver_;
    QAction* acceptDraw_;
    QAction* declineDraw_;
    QAction* claimDraw_;
    QAction* declineRematch_;
    QAction* previousGame_;
    std::optional<Content> question_;
    QString remark_;
    bool warning_ = false;
};

} // namespace inarow
