#pragma once

#include "app/model/settings.hpp"

#include <QWidget>

class QComboBox;
class QSpinBox;
class QToolButton;

namespace inarow {

/// The board, K and the number of players, with the other fields under "Customise". They take any
/// value, so that the validator can say what is wrong with it where a silent limit would only
/// puzzle.
class ChoicesForm : public QWidget {
    Q_OBJECT

public:
    explicit ChoicesForm(QWidget* parent = nullptr);

    GameSpec spec() const;
    void setSpec(const GameSpec& spec);
    TimeControl clock() const;
    void setClock(const TimeControl& clock);
    void unfold();

signals:
    void changed();
    /// The fields under "Customise" have come or gone.
    void folded();

private:
    QSpinBox* number(const char* name, const QString& description, int low = 0, int high = 9999);
    QComboBox* choice(const char* name, const QString& description, const QStringList& items);
    QLayout* makePlainFields();
    QWidget* makeFoldedFields();
    void showClockFields();

    QSpinBox* width_;
    QSpinBox* height_;
    QSpinBox* k_;
    QSpinBox* players_;
    QToolButton* fold_;
    QComboBox* win_;
    QComboBox* restriction_;
    QComboBox* stones_;
    QComboBox* opening_;
    QComboBox* clock_;
    QSpinBox* perMove_;
    QSpinBox* total_;
    QSpinBox* increment_;
    bool square_ = true;
};

} // namespace inarow
