#pragma once

#include "app/model/game_model.hpp"

#include <QAbstractListModel>

#include <functional>

namespace inarow {

/// The line on view as a list. Row 0 is the start of the game.
class HistoryModel : public QAbstractListModel {
    Q_OBJECT

public:
    enum Role {
        NumberRole = Qt::UserRole, ///< The move's number, or 0 for a choice or an ending.
        ColourRole,                ///< A Colour, as an int.
        AlternativesRole,          ///< How many other moves were tried in its place.
        UndoneRole,                ///< Whether it lies beyond the head.
        CommentedRole,
        GradeRole, ///< The name of its grade in a review, if it has one.
    };

    explicit HistoryModel(const GameModel& model, QObject* parent = nullptr);

    void setGrades(std::function<QString(int row)> gradeOf) { gradeOf_ = std::move(gradeOf); }

    int rowCount(const QModelIndex& parent = {}) const override;
    QVariant data(const QModelIndex& index, int role) const override;

private:
    void followLine(int kept);
    QString text(NodeId node) const;

    const GameModel& model_;
    int rows_;
    std::function<QString(int row)> gradeOf_;
};

} // namespace inarow
