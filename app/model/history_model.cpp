#include "app/model/history_model.hpp"

#include "app/model/phrases.hpp"

namespace inarow {

HistoryModel::HistoryModel(const GameModel& model, QObject* parent)
    : QAbstractListModel(parent), model_(model), rows_(static_cast<int>(model.line().size())) {
    connect(&model, &GameModel::lineChanged, this, &HistoryModel::followLine);
}

int HistoryModel::rowCount(const QModelIndex& parent) const {
    return parent.isValid() ? 0 : rows_;
}

QVariant HistoryModel::data(const QModelIndex& index, int role) const {
    if (!index.isValid() || index.row() >= std::ssize(model_.line()))
        return {};
    const GameTree& tree = model_.tree();
    const NodeId node = model_.line()[index.row()];
    const bool root = node == NodeId::Root;
    const Ply& ply = tree.ply(node);
    switch (role) {
    case Qt::DisplayRole:
        return text(node);
    case Qt::AccessibleTextRole: {
        QString words = text(node);
        if (!root && ply.move.isNumbered())
            words = tr("%1. %2: %3", "a move's number, who made it, and the move")
                        .arg(QString::number(tree.moveNumber(node)),
                             Phrases::name(model_.record(), ply.seat), words);
        const QString grade = data(index, GradeRole).toString();
        return grade.isEmpty() ? words : tr("%1, %2", "a move and its grade").arg(words, grade);
    }
    case GradeRole:
        return gradeOf_ ? gradeOf_(index.row()) : QString();
    case NumberRole:
        return ply.move.isNumbered() ? tree.moveNumber(node) : 0;
    case ColourRole:
        return static_cast<int>(ply.move.isNumbered() ? ply.colour : Colour::None);
    case AlternativesRole:
        return root ? 0 : static_cast<int>(tree.children(tree.parent(node)).size()) - 1;
    case UndoneRole: {
        const int head = model_.indexInLine(model_.game().head());
        return head >= 0 && index.row() > head && !model_.record().imported;
    }
    case CommentedRole:
        return !tree.notes(node).comment.empty();
    default:
        return {};
    }
}

void HistoryModel::followLine(int kept) {
    if (kept < rows_) {
        beginRemoveRows({}, kept, rows_ - 1);
        rows_ = kept;
        endRemoveRows();
    }
    if (const auto rows = static_cast<int>(model_.line().size()); rows > rows_) {
        beginInsertRows({}, rows_, rows - 1);
        rows_ = rows;
        endInsertRows();
    }
}

QString HistoryModel::text(NodeId node) const {
    if (node == NodeId::Root)
        return model_.record().setup.stones.empty() ? tr("Start") : tr("Set-up position");
    return Phrases::ply(model_.record(), model_.tree().ply(node));
}

} // namespace inarow
