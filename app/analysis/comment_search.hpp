#pragma once

#include <inarow/game_tree.hpp>

#include <QString>

#include <stop_token>

namespace inarow {

/// The comments of a tree that have every one of some words, whatever their case and accents.
struct CommentSearch {
    struct Match {
        NodeId node;
        /// One line of the comment, from near the first word.
        QString excerpt;
    };

    static constexpr std::size_t mostMatches = 500;

    /// This reads the whole tree.
    static CommentSearch run(const GameTree& tree, const QString& words,
                             const std::stop_token& stop = {});

    /// The first of them, in depth-first order.
    std::vector<Match> matches{};
    int total = 0;
};

} // namespace inarow
