#include "ui/study/analysis_page.hpp"

#include "app/analysis/analysis_text.hpp"
#include "app/analysis/engine_analysis.hpp"
#include "app/model/phrases.hpp"
#include "engine/rules/fifth_moves.hpp"
#include "engine/rules/opening.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QComboBox>
#include <QHeaderView>
#include <QMouseEvent>
#include <QTreeWidget>

namespace inarow {

AnalysisPage::AnalysisPage(GameController& controller, Settings& settings, BoardWidget& board,
                           QWidget* parent)
    : QWidget(parent), controller_(controller), settings_(settings), board_(board),
      live_(controller), status_(new LineLabel(LineLabel::Ink::Quiet)), opening_(makeParagraph()),
      list_(new QTreeWidget), lines_(new QComboBox), engines_(new QComboBox),
      engineSays_(makeParagraph()) {
    status_->setObjectName("analysisStatus");
    status_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    engines_->setObjectName("analyst");
    nameChoice(*engines_, tr("Who analyses and reviews"));
    engines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    engineSays_->setObjectName("engineSays");
    opening_->setObjectName("opening");
    makeList();
    makeLinesChoice();

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins(6, 8, 6, 6);
    layout->addWidget(status_);
    layout->addWidget(opening_);
    layout->addWidget(list_, 1);
    layout->addWidget(engineSays_);
    layout->addWidget(lines_);
    layout->addWidget(engines_);
    engines_->hide();

    connect(engines_, &QComboBox::currentIndexChanged, this, [this](int index) {
        settings_.set(&Preferences::analyst, engines_->itemData(index).toString());
    });
    connect(&settings, &Settings::changed, this, &AnalysisPage::listEngines);
    connect(&live_, &LiveAnalysis::changed, this, &AnalysisPage::refresh);
    connect(&board, &BoardWidget::aimChanged, this, &AnalysisPage::draw);
    listEngines();
}

void AnalysisPage::makeList() {
    list_->setAccessibleName(tr("Best moves"));
    list_->setColumnCount(3);
    list_->setHeaderHidden(true);
    list_->header()->setSectionResizeMode(QHeaderView::ResizeToContents);
    list_->header()->setSectionResizeMode(2, QHeaderView::Stretch);
    list_->header()->setMinimumSectionSize(1);
    list_->header()->setStretchLastSection(false); // It would keep a width that overflows.
    list_->setHorizontalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    list_->setRootIsDecorated(false);
    list_->setAllColumnsShowFocus(true);
    list_->setSelectionMode(QAbstractItemView::NoSelection);
    list_->setFocusPolicy(Qt::TabFocus);
    list_->setMouseTracking(true);
    list_->installEventFilter(this);
    list_->viewport()->installEventFilter(this);
    connect(list_, &QTreeWidget::currentItemChanged, this, &AnalysisPage::draw);
    connect(list_, &QTreeWidget::activated, this, [this](const QModelIndex& index) {
        if (const auto& choices = live_.analysis().choices; index.row() < std::ssize(choices))
            play(choices[index.row()].move());
    });
}

// An engine knows no offers, and names the point alone.
void AnalysisPage::play(Move move) {
    controller_.submit(move.isStone() ? moveOn(controller_.model().viewed(), move.cell()) : move);
}

void AnalysisPage::makeLinesChoice() {
    lines_->setObjectName("analysisLines");
    lines_->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    for (int lines = 1; lines <= review::mostAnalysisLines; ++lines)
        lines_->addItem(lines == 1 ? tr("1 line") : tr("%n lines", nullptr, lines));
    nameChoice(*lines_, tr("Lines to show"));
    const auto follow = [this] {
        lines_->setCurrentIndex(settings_->analysisLines - 1);
        live_.setLines(settings_->analysisLines);
    };
    follow();
    connect(&settings_, &Settings::changed, this, follow);
    connect(lines_, &QComboBox::currentIndexChanged, this,
            [this](int index) { settings_.set(&Preferences::analysisLines, index + 1); });
}

void AnalysisPage::listEngines() {
    const QSignalBlocker quietly(engines_);
    if (std::exchange(listed_, settings_->engines) != settings_->engines) {
        engines_->clear();
        engines_->addItem(tr("By the computer"), QString());
        for (const EngineEntry& entry : std::as_const(listed_))
            //: Who analyses and reviews; %1 is an engine's name.
            engines_->addItem(tr("By %1").arg(entry.name), entry.name);
        engines_->setVisible(!listed_.isEmpty());
    }
    engines_->setCurrentIndex(std::max(engines_->findData(settings_->analyst), 0));
    live_.setEngine(EngineAnalysis::chosenIn(*settings_));
}

void AnalysisPage::showEvent(QShowEvent* /*event*/) {
    live_.setWanted(true);
    refresh();
}

void AnalysisPage::hideEvent(QHideEvent* /*event*/) {
    live_.setWanted(false);
    for (const auto layer :
         {BoardWidget::Layer::Flaw, BoardWidget::Layer::Remedy, BoardWidget::Layer::Analysis})
        board_.setOverlay(layer, {});
}

bool AnalysisPage::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::MouseMove)
        hoveredRow_ = list_->indexAt(static_cast<QMouseEvent*>(event)->pos()).row();
    else if (event->type() == QEvent::Leave)
        hoveredRow_ = -1;
    else if (event->type() != QEvent::FocusIn && event->type() != QEvent::FocusOut)
        return false;
    draw();
    return false;
}

QString AnalysisPage::status() const {
    const review::Analysis& analysis = live_.analysis();
    if (controller_.model().viewed().outcome().over())
        return tr("The game is over.");
    if (!live_.fault().isEmpty())
        return live_.fault();
    if (analysis.choices.empty())
        return tr("Thinking…");
    if (std::ranges::all_of(analysis.choices, &review::AnalysisLine::proved) &&
        (analysis.finished || analysis.depth == 0))
        return tr("Solved");
    QString engine = QString::fromStdString(analysis.engine);
    if (analysis.depth == 0) // Chosen with no search, as the first stone is.
        return engine;
    constexpr int thousand = 1000;
    const QString work =
        analysis.nodes == 0 && !engine.isEmpty()
            ? tr("Depth %1").arg(analysis.depth)
            : tr("Depth %1 · %L2k nodes").arg(analysis.depth).arg(analysis.nodes / thousand);
    return engine.isEmpty() ? work : tr("%1 · %2").arg(engine, work);
}

QString AnalysisPage::engineNote() const {
    const review::Analysis& analysis = live_.analysis();
    QStringList sentences;
    if (const QString& fault = live_.engineFault(); !fault.isEmpty())
        sentences.append(
            (analysis.engine.empty() ? tr("%1. The computer analyses instead.") : tr("%1."))
                .arg(fault));
    if (const Position& viewed = controller_.model().viewed();
        !analysis.engine.empty() && viewed.inOpening())
        sentences.append(
            EngineAnalysis::openingCaveat(QString::fromStdString(analysis.engine), viewed));
    if (const QString caveat = AnalysisText::caveat(analysis); !caveat.isEmpty())
        sentences.append(caveat);
    return Phrases::paragraph(sentences);
}

void AnalysisPage::refresh() {
    status_->setText(status());
    opening_->setText(AnalysisText::opening(live_.analysis()));
    opening_->setVisible(!opening_->text().isEmpty());
    // Rows are kept, so that the keyboard's place in the list is.
    const std::vector<review::AnalysisLine>& choices = live_.analysis().choices;
    while (list_->topLevelItemCount() > std::ssize(choices))
        delete list_->takeTopLevelItem(list_->topLevelItemCount() - 1);
    for (int row = 0; row < std::ssize(choices); ++row) {
        QTreeWidgetItem* const item = row < list_->topLevelItemCount() ? list_->topLevelItem(row)
                                                                       : new QTreeWidgetItem(list_);
        const review::Line& line = choices[row].line;
        item->setText(0, AnalysisText::move(line.front()));
        item->setText(1, AnalysisText::outcome(choices[row]));
        item->setText(2, AnalysisText::line({line.begin() + 1, line.end()}));
        item->setToolTip(2, AnalysisText::line(line));
        for (const int column : {0, 1})
            item->setSizeHint(column, fontMetrics().size(0, item->text(column)) + QSize(16, 10));
    }

    setAndAnnounce(*engineSays_, engineNote());
    engineSays_->setVisible(!engineSays_->text().isEmpty());
    draw();
}

const review::AnalysisLine* AnalysisPage::pointedChoice() const {
    const std::vector<review::AnalysisLine>& choices = live_.analysis().choices;
    if (const std::optional<BoardWidget::Aim>& aim = board_.aim()) {
        const auto choice = std::ranges::find_if(choices, [&](const review::AnalysisLine& each) {
            return each.move().hasCell() && each.move().cell() == board_.landing(aim->cell);
        });
        return choice == choices.end() ? nullptr : &*choice;
    }
    const int row =
        hoveredRow_ < 0 && list_->hasFocus() ? list_->currentIndex().row() : hoveredRow_;
    return row >= 0 && row < std::ssize(choices) ? &choices[row] : nullptr;
}

void AnalysisPage::draw() {
    if (!isVisible())
        return;
    Overlay plain;
    Overlay good{.tone = Overlay::Tone::Good};
    Overlay bad{.tone = Overlay::Tone::Bad};
    if (const review::AnalysisLine* const pointed = pointedChoice()) {
        const Position& viewed = controller_.model().viewed();
        plain.line = AnalysisText::stones(
            live_.analysis().engine.empty() ? viewed : withoutOpening(viewed), pointed->line);
    }
    for (const review::AnalysisLine& choice : live_.analysis().choices) {
        if (!choice.move().hasCell() || !plain.line.empty())
            continue;
        Overlay* overlay = &plain;
        if (choice.proved && (choice.chance == 0 || choice.chance == 1))
            overlay = choice.chance == 1 ? &good : &bad;
        // A cell has room for four characters, and a score that is cut short would be another.
        const QString label = AnalysisText::label(choice);
        const bool fits = !label.isEmpty() && (label.size() <= 4 || choice.proved);
        overlay->marks.push_back(
            fits ? Mark{choice.move().cell(), Mark::Shape::Label, label.toStdString()}
                 : Mark{choice.move().cell(), Mark::Shape::Circle});
    }
    board_.setOverlay(BoardWidget::Layer::Flaw, bad);
    board_.setOverlay(BoardWidget::Layer::Remedy, good);
    board_.setOverlay(BoardWidget::Layer::Analysis, plain);
}

} // namespace inarow
