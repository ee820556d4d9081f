#pragma once

#include "app/database/explorer.hpp"
#include "app/model/settings.hpp"

#include <QWidget>

class QComboBox;
class QLineEdit;
class QToolButton;

namespace inarow {

/// Which games the explorer counts. Only the player is in sight until more is asked for.
class FilterForm : public QWidget {
    Q_OBJECT

public:
    explicit FilterForm(QWidget* parent = nullptr);

    database::Filter filter() const;
    /// Whether something is typed as the years, and is not years.
    bool yearsUnreadable() const;
    /// Gives the names to complete, and the rules and colours to choose from on this board.
    void offer(const std::shared_ptr<const database::Contents>& contents, const GameSpec& spec,
               BoardStyle style);

signals:
    void changed();

private:
    QLineEdit* makeField(const char* name, const QString& label);
    QComboBox* makeChoice(const char* name, const QString& label);
    void offerRules();
    void arrange();

    QLineEdit* player_;
    QToolButton* more_;
    QComboBox* colour_;
    QLineEdit* event_;
    QLineEdit* years_;
    QComboBox* rule_;
    QComboBox* source_;
    std::shared_ptr<const database::Contents> contents_;
    GameSpec spec_;
    BoardStyle style_ = BoardStyle::Marks;
};

} // namespace inarow
