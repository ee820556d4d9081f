#pragma once

#include "app/model/settings.hpp"

#include <QDialog>

class QComboBox;
class QLabel;

namespace inarow {

class ChoicesForm;
class GamePreview;
class OpponentCard;
class PresetList;
class SeatsForm;
struct Family;

/// Chooses the next game. It opens with the last choices, and can only be accepted with a valid
/// game.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGameDialog(const Settings& settings, QWidget* parent = nullptr);

    /// It opens with these choices, and offers the family's profiles, if there is a family.
    NewGameDialog(const Settings& settings, const GameChoices& choices, const Family* family,
                  QWidget* parent = nullptr);

    GameChoices choices() const;
    /// Nothing unless the game is a person's against the computer.
    std::optional<Side> side() const;
    void accept() override;

protected:
    SeatsForm& seats() const { return *seats_; }
    /// Adds further choices above the buttons, and says what accepting will now do.
    void addSection(QLayout* section, const QString& acceptText);

private:
    QWidget* makePlayersColumn();
    QWidget* makeSideRow();
    /// The most that the dialog may take: it stays within its window, and the screen.
    QSize room() const;
    void fit(int width);
    void takeSide();
    void showOpponent();
    void refresh();

    const Settings& settings_;
    const Family* family_;
    PresetList* presets_;
    ChoicesForm* form_;
    GamePreview* preview_;
    QLabel* summary_;
    SeatsForm* seats_;
    QComboBox* side_;
    OpponentCard* opponent_;
    QLabel* error_;
    QPushButton* start_ = nullptr;
};

} // namespace inarow
