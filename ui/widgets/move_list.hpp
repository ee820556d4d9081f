#pragma once

#include "app/model/history_model.hpp"
#include "app/model/settings.hpp"
#include "ui/widgets/focus_aware_view.hpp"

#include <QTableView>

namespace inarow {

/// The moves of the line on view. A click goes to a move, or opens its variations.
/// It is a table because a list view lays out every row again when one is added.
class MoveList : public FocusAwareView<QTableView> {
    Q_OBJECT

public:
    /// How a review marks the rows.
    struct Grades {
        /// Empty for a move with no grade.
        std::function<QString(int row)> name;
        /// Draws the sign of a grade that has one.
        std::function<void(QPainter& painter, QPointF centre, int row)> paintSign;
    };

    MoveList(GameModel& game, const Settings& settings, QWidget* parent = nullptr);

    /// Call again whenever they change.
    void setGrades(Grades grades);

    /// Typing must not search what may be a million rows.
    void keyboardSearch(const QString& /*text*/) override {}

protected:
    void keyPressEvent(QKeyEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void resizeEvent(QResizeEvent* event) override;

private:
    void followView();
    void offerVariations(NodeId node, QPoint where);

    GameModel& game_;
    HistoryModel history_;
    Grades grades_;
};

} // namespace inarow
