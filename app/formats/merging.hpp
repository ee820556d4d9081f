#pragma once

#include "app/formats/reading.hpp"

namespace inarow::formats {

/// Gathers the games of files into one tree. It may be used on any thread.
class Merger {
public:
    /// With no tree to add to, the first game sets the board and the rules.
    explicit Merger(std::optional<Record> tree = {}) : tree_(std::move(tree)) {}

    /// Adds every game that fits. The name is for the reports.
    void add(const QString& name, const Result<GameFile>& file, const ReadOptions& options = {});

    const std::optional<Record>& tree() const { return tree_; }
    int merged() const { return merged_; }
    /// A line for each file or game that is not in the tree, with the reason.
    const QStringList& leftOut() const { return leftOut_; }
    /// What was lost in merging the others, and what their readers said.
    const QStringList& warnings() const { return warnings_; }

private:
    std::optional<QString> addGame(const QString& name, Result<LoadedGame> game);

    std::optional<Record> tree_;
    int merged_ = 0;
    bool stepsLost_ = false;
    QStringList leftOut_;
    QStringList warnings_;
};

} // namespace inarow::formats
