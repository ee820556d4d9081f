#pragma once

#include "app/model/game_controller.hpp"

#include <QDialog>

class QLineEdit;

namespace inarow {

/// Edits the open game's title, event and round.
class TitleDialog : public QDialog {
    Q_OBJECT

public:
    TitleDialog(GameController& controller, QWidget* parent);

    void accept() override;

private:
    GameController& controller_;
    QLineEdit* title_ = nullptr;
    QLineEdit* event_ = nullptr;
    QLineEdit* round_ = nullptr;
};

} // namespace inarow
