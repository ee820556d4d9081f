#include "app/analysis/coach.hpp"

#include "app/model/phrases.hpp"
#include "app/text/in_words.hpp"
#include "engine/review/hint.hpp"

namespace inarow {

Coach::Coach(const GameModel& model, Milliseconds thinking, QObject* parent)
    : QObject(parent), model_(model), thinking_(thinking) {
    connect(&model, &GameModel::positionChanged, this, &Coach::forget);
    connect(&job_, &BackgroundJob::failed, this, [this](const QString& reason) {
        forget();
        emit hintGiven(reason, {});
    });
}

void Coach::hint() {
    if (!steps_.empty()) {
        emit hintGiven(steps_[next_].text, steps_[next_].overlay);
        next_ = std::min(next_ + 1, steps_.size() - 1);
        return;
    }
    emit hintGiven(tr("Thinking…"), {});
    if (std::exchange(thinkingNow_, true))
        return;
    job_.start(
        [this, position = model_.viewed(), time = thinking_](const auto& stop, const auto& post) {
            post([this, found = review::hintFor(position, {.time = time}, stop)] {
                steps_ = stepsOf(found);
                hint();
            });
        });
}

std::vector<Coach::Step> Coach::stepsOf(const review::Hint& hint) {
    const QString reason = inWords(hint.reason.text);
    Overlay overlay{.tone = Overlay::Tone::Good};
    if (hint.move.isOffer())
        overlay.area = areaOf(hint.move.cell());
    if (!hint.move.isStone())
        return {{tr("Hint: %1.").arg(reason), overlay}};
    std::vector<Step> steps;
    const ai::Area& area = hint.area;
    overlay.area = QRect(area.low.column, area.low.row, area.width(), area.height());
    steps.push_back({tr("Look here. Ask again for the reason."), overlay});
    // The rows that the reason speaks of would give the point away, so they come with the move.
    //: %1 says what the move does, such as "blocks an open three".
    steps.push_back({tr("The move %1. Ask again to see it.").arg(reason), overlay});

    const QString move = Phrases::cell(hint.move.cell());
    overlay.area = areaOf(hint.move.cell());
    overlay.rows = hint.reason.rows;
    for (const Cell cell : hint.reason.cells) {
        if (cell != hint.move.cell())
            overlay.marks.push_back({cell, Mark::Shape::Circle});
    }
    steps.push_back({tr("%1 %2.", "a move and what it does").arg(move, reason), overlay});
    return steps;
}

void Coach::forget() {
    job_.cancel();
    thinkingNow_ = false;
    steps_.clear();
    next_ = 0;
}

Overlay Coach::threats(const QRect& cells) const {
    return {.tone = Overlay::Tone::Bad,
            .threats = threatsIn(model_.viewed(), {cells.left(), cells.top()},
                                 {cells.right(), cells.bottom()})};
}

} // namespace inarow
