#pragma once

#include "ui/files/game_filter.hpp"

#include <QWidget>

class QComboBox;

namespace inarow {

/// A choice each of player, game and result.
class LibraryFilters : public QWidget {
    Q_OBJECT

public:
    explicit LibraryFilters(QWidget* parent = nullptr);

    GameFilter filter() const;
    /// Adds names that were not yet on offer.
    void offer(const QStringList& players, const QStringList& games);
    void clear();

signals:
    void changed();

private:
    QComboBox* addChoice(const QString& objectName, const QString& name, const QString& any);

    QComboBox* player_;
    QComboBox* game_;
    QComboBox* result_;
};

} // namespace inarow
