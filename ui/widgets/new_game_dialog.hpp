#pragma once

#include "app/model/settings.hpp"

#include <QDialog>

class QLabel;

namespace inarow {

class ChoicesForm;
class GamePreview;
class PresetList;
class SeatsForm;

/// Chooses the next game. It opens with the last choices, and can only be accepted with a valid
/// game.
class NewGameDialog : public QDialog {
    Q_OBJECT

public:
    explicit NewGameDialog(const Settings& settings, QWidget* parent = nullptr);

    GameChoices choices() const;
    void accept() override;

protected:
    SeatsForm& seats() const { return *seats_; }
    /// Adds further choices above the buttons, and says what accepting will now do.
    void addSection(QLayout* section, const QString& acceptText);

private:
    QLayout* makeGameColumn(bool unfolded);
    QWidget* makePlayersColumn();
    void fitScreen(int width);
    void refresh();

    const Settings& settings_;
    PresetList* presets_;
    ChoicesForm* form_;
    GamePreview* preview_;
    QLabel* summary_;
    SeatsForm* seats_;
    QLabel* error_;
    QPushButton* start_ = nullptr;
};

} // namespace inarow
