#include "ui/explorer/filter_form.hpp"

#include "app/model/phrases.hpp"
#include "app/text/in_words.hpp"
#include "engine/rules/opening.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QAbstractItemView>
#include <QBoxLayout>
#include <QComboBox>
#include <QCompleter>
#include <QLineEdit>
#include <QStringListModel>
#include <QToolButton>

namespace inarow {
namespace {

void completeFrom(QLineEdit& field, const QStringList& names) {
    if (field.completer() == nullptr) {
        auto* const completer = new QCompleter(&field);
        completer->setModel(new QStringListModel(completer));
        completer->setCaseSensitivity(Qt::CaseInsensitive);
        completer->setFilterMode(Qt::MatchContains);
        field.setCompleter(completer);
    }
    auto* const model = qobject_cast<QStringListModel*>(field.completer()->model());
    if (model->stringList() != names)
        model->setStringList(names);
}

QString titleOfOpening(const QString& name) {
    const auto rule = std::ranges::find(openingRules(), name.toStdString(), &OpeningRule::name);
    return rule == openingRules().end() ? name : inWords(rule->title);
}

struct FilterChoice {
    QString text;
    QVariant value;
};

/// What is chosen stays so, even if it is no longer on offer.
void refill(QComboBox& box, const std::vector<FilterChoice>& choices) {
    const QSignalBlocker quiet(box);
    const FilterChoice chosen{box.currentText(), box.currentData()};
    box.clear();
    for (const auto& [text, value] : choices) {
        if (box.findData(value) < 0)
            box.addItem(text, value);
    }
    if (chosen.value.isValid() && box.findData(chosen.value) < 0)
        box.addItem(chosen.text, chosen.value);
    box.setCurrentIndex(std::max(0, box.findData(chosen.value)));
}

} // namespace

FilterForm::FilterForm(QWidget* parent)
    : QWidget(parent), player_(makeField("explorerPlayer", tr("Player"))),
      more_(new QToolButton(this)),
      colour_(makeChoice("explorerColour", tr("The player's colour"))),
      event_(makeField("explorerEvent", tr("Event"))),
      years_(makeField("explorerYears", tr("Years"))),
      rule_(makeChoice("explorerRule", tr("Rule"))),
      source_(makeChoice("explorerSource", tr("Games to search"))) {
    more_->setObjectName("moreFilters");
    more_->setProperty("outlined", true);
    more_->setCheckable(true);
    years_->setToolTip(tr("A year, or a range such as 2015-2020 or 2015-"));
    years_->setAccessibleDescription(years_->toolTip());
    source_->addItems({tr("All games"), tr("Imported"), tr("My library")});
    setFocusProxy(player_);

    auto* const layout = new QVBoxLayout(this);
    layout->setContentsMargins({});
    layout->setSpacing(4);
    const auto addRow = [layout](QWidget* left, int leftShare, QWidget* right, int rightShare) {
        auto* const row = new QHBoxLayout;
        row->addWidget(left, leftShare);
        row->addWidget(right, rightShare);
        layout->addLayout(row);
    };
    addRow(player_, 1, more_, 0);
    layout->addWidget(colour_);
    addRow(event_, 1, years_, 1);
    addRow(rule_, 1, source_, 1);

    connect(more_, &QToolButton::toggled, this, &FilterForm::arrange);
    connect(this, &FilterForm::changed, this, &FilterForm::arrange);
    arrange();
}

QLineEdit* FilterForm::makeField(const char* name, const QString& label) {
    auto* const field = new QLineEdit(this);
    field->setObjectName(name);
    field->setPlaceholderText(label);
    field->setAccessibleName(label);
    field->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    connect(field, &QLineEdit::textChanged, this, &FilterForm::changed);
    return field;
}

QComboBox* FilterForm::makeChoice(const char* name, const QString& label) {
    auto* const box = new QComboBox(this);
    box->setObjectName(name);
    box->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Fixed);
    nameChoice(*box, label);
    connect(box, &QComboBox::activated, this, &FilterForm::changed);
    return box;
}

database::Filter FilterForm::filter() const {
    return {.player = player_->text(),
            .colour = player_->text().isEmpty()
                          ? Colour::None
                          : static_cast<Colour>(colour_->currentData().toInt()),
            .event = event_->text(),
            .rule = rule_->currentData().toString(),
            .years = database::Years::parse(years_->text()),
            .source = static_cast<database::Filter::Source>(source_->currentIndex())};
}

bool FilterForm::yearsUnreadable() const {
    return !years_->text().isEmpty() && !filter().years;
}

void FilterForm::arrange() {
    colour_->setVisible(!player_->text().isEmpty());
    for (QWidget* const each : std::array<QWidget*, 4>{event_, years_, rule_, source_})
        each->setVisible(more_->isChecked());
    const int inUse = int{!event_->text().isEmpty()} + int{!years_->text().isEmpty()} +
                      int{rule_->currentIndex() > 0} + int{source_->currentIndex() > 0};
    //: A button that shows more filters. %1 is how many of them are in use.
    more_->setText(inUse == 0 ? tr("Filters") : tr("Filters (%1)").arg(inUse));
}

void FilterForm::offer(const std::shared_ptr<const database::Contents>& contents,
                       const GameSpec& spec, BoardStyle style) {
    if (contents == contents_ && spec == spec_ && style == style_)
        return;
    contents_ = contents;
    spec_ = spec;
    style_ = style;
    completeFrom(*player_, contents->players);
    completeFrom(*event_, contents->events);
    std::vector<FilterChoice> colours{{tr("As any colour"), 0}};
    for (int index = 0; index < spec.players; ++index)
        //: %1 is the colour that the player had, such as "White" or "X".
        colours.push_back({tr("As %1").arg(Phrases::colour(colourAt(index), style)), index + 1});
    refill(*colour_, colours);
    offerRules();
}

void FilterForm::offerRules() {
    std::map<QString, QStringList> openings;
    for (const database::Rules& rules : contents_->rules) {
        if (database::sameBoard(rules.spec, spec_))
            openings[rules.ruleSet()].append(rules.opening());
    }
    std::vector<FilterChoice> choices{{tr("Any rule"), QString("")}};
    for (auto& [ruleSet, names] : openings) {
        const QString title = Phrases::capitalised(ruleSet);
        choices.push_back({title, ruleSet});
        names.sort(Qt::CaseInsensitive);
        for (const QString& name : std::as_const(names))
            choices.push_back({title + " · " + titleOfOpening(name), ruleSet + '/' + name});
    }
    refill(*rule_, choices);
    rule_->view()->setMinimumWidth(rule_->view()->sizeHintForColumn(0) + 24);
}

} // namespace inarow
