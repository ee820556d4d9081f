#include "ui/study/review_summary.hpp"

#include "app/analysis/analysis_text.hpp"
#include "engine/review/engine_review.hpp"
#include "ui/study/tally_table.hpp"
#include "ui/widgets/line_label.hpp"

#include <QBoxLayout>
#include <QPushButton>

namespace inarow {

ReviewSummary::ReviewSummary(const ReviewRunner& runner, GameModel& model, const Settings& settings,
                             QWidget* parent)
    : QWidget(parent), runner_(runner), model_(model), source_(makeParagraph()),
      turningPoint_(makeLink("turningPoint")),
      slowLoss_(makeParagraph(tr("The game was lost slowly. These moves cost most:"))),
      tallies_(new TallyTable(settings)) {
    source_->setObjectName("reviewSource");
    slowLoss_->setObjectName("slowLoss");
    auto* const column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(4);
    column->addWidget(source_);
    column->addWidget(turningPoint_);
    column->addWidget(slowLoss_);
    column->addWidget(tallies_);
}

QPushButton* ReviewSummary::makeLink(const QString& name) {
    auto* const link = new QPushButton;
    link->setObjectName(name);
    link->setProperty("compact", true);
    link->setAutoDefault(true);
    connect(link, &QPushButton::clicked, this,
            [this, link] { model_.view(runner_.nodes().at(link->property("step").toUInt())); });
    return link;
}

void ReviewSummary::refresh() {
    const std::optional<review::Claim> claim = review::claimIn(runner_.steps());
    source_->setVisible(claim.has_value());
    if (claim)
        source_->setText((claim->rated
                              ? tr("Reviewed by %1.")
                              : tr("%1 gave moves but no chances, so the computer rated them."))
                             .arg(QString::fromStdString(claim->engine)));

    review::Summary summary = review::summarise(runner_.steps());
    tallies_->display(summary, model_.record(), model_.live());
    if (runner_.running())
        summary = {};
    const GameTree& tree = model_.tree();
    turningPoint_->setVisible(summary.turningPoint.has_value());
    if (const std::optional<int> step = summary.turningPoint) {
        turningPoint_->setProperty("step", *step);
        turningPoint_->setText(
            tr("Turning point: %1").arg(tree.moveNumber(runner_.nodes()[*step])));
    }

    slowLoss_->setVisible(summary.lostSlowly());
    auto* const column = static_cast<QBoxLayout*>(layout());
    while (costliest_.size() < std::ssize(summary.costliest)) {
        costliest_.append(makeLink("costlyMove"));
        column->insertWidget(column->indexOf(tallies_), costliest_.last());
    }
    for (int index = 0; index < costliest_.size(); ++index) {
        costliest_[index]->setVisible(index < std::ssize(summary.costliest));
        if (index >= std::ssize(summary.costliest))
            continue;
        const int step = summary.costliest[index];
        const NodeId node = runner_.nodes()[step];
        costliest_[index]->setProperty("step", step);
        costliest_[index]->setText(
            tr("%1. %2 · −%3", "a move's number, the move, and the chances it cost")
                .arg(QString::number(tree.moveNumber(node)),
                     AnalysisText::move(tree.ply(node).move),
                     AnalysisText::chance(
                         runner_.steps()[step].verdict.value_or(review::Verdict()).loss)));
    }
}

} // namespace inarow
