#pragma once

#include "app/model/game_controller.hpp"
#include "ui/widgets/seats_form.hpp"

#include <QDialog>

namespace inarow {

/// Changes who sits at the game in progress. Each seat keeps its colour, clock and score.
class PlayersDialog : public QDialog {
    Q_OBJECT

public:
    PlayersDialog(GameController& controller, Settings& settings, const QStringList& profiles,
                  QWidget* parent);

    void accept() override;

private:
    GameController& controller_;
    Settings& settings_;
    SeatsForm* form_;
    /// As the form first showed them, so that a seat which it cannot express is left alone.
    SeatsForm::Participants before_;
};

} // namespace inarow
