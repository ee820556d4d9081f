#include "ui/widgets/engines_dialog.hpp"

#include "engine/gomocup/gomocup.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QCheckBox>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QFormLayout>
#include <QListWidget>
#include <QPushButton>
#include <QSpinBox>

namespace inarow {

EnginesDialog::EnginesDialog(Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), list_(new QListWidget), threads_(new QSpinBox),
      memory_(new QSpinBox), analyst_(new QCheckBox(tr("&Use it for analysis and reviews"))),
      options_(makeOptions()), error_(makeParagraph()) {
    setAttribute(Qt::WA_DeleteOnClose);
    setWindowTitle(tr("Engines"));
    list_->setAccessibleName(tr("Added engines"));
    error_->setObjectName("error");
    error_->setProperty("danger", true);
    error_->hide();

    auto* const buttons = new QDialogButtonBox(QDialogButtonBox::Close);
    connect(buttons->addButton(tr("&Add…"), QDialogButtonBox::ActionRole), &QPushButton::clicked,
            this, &EnginesDialog::browse);
    remove_ = buttons->addButton(tr("&Remove"), QDialogButtonBox::ActionRole);
    remove_->setObjectName("remove");
    connect(remove_, &QPushButton::clicked, this, &EnginesDialog::removeCurrent);
    connect(buttons, &QDialogButtonBox::rejected, this, &QDialog::reject);

    auto* const layout = new QVBoxLayout(this);
    layout->addWidget(
        makeParagraph(tr("Add any program that speaks the Gomocup protocol. It can then "
                         "take a seat in the New game dialog, or analyse and review your games.")));
    layout->addWidget(list_);
    layout->addWidget(options_);
    layout->addWidget(error_);
    layout->addWidget(buttons);
    // Enter, after a number is typed, must not open the file chooser.
    buttons->button(QDialogButtonBox::Close)->setDefault(!settings->engines.isEmpty());
    connect(list_, &QListWidget::currentRowChanged, this, &EnginesDialog::showOptions);
    resize(withFont({520, 400}));
    refresh();
}

QWidget* EnginesDialog::makeOptions() {
    const auto prepare = [this](QSpinBox* box, const char* name, int EngineEntry::*option) {
        box->setObjectName(name);
        box->setSpecialValueText(tr("As the engine likes"));
        box->setKeyboardTracking(false);
        connect(box, &QSpinBox::valueChanged, this,
                [this, option](int value) { setOption(option, value); });
    };
    threads_->setRange(0, gomocup::mostThreads);
    memory_->setRange(0, gomocup::mostMegabytes);
    memory_->setSingleStep(4 * gomocup::leastMegabytes);
    prepare(threads_, "threads", &EngineEntry::threads);
    prepare(memory_, "memory", &EngineEntry::megabytes);
    analyst_->setObjectName("analyst");
    connect(analyst_, &QCheckBox::clicked, this, [this](bool chosen) {
        settings_.set(&Preferences::analyst,
                      chosen ? settings_->engines.value(list_->currentRow()).name : QString());
    });

    auto* const options = new QWidget;
    auto* const form = new QFormLayout(options);
    form->setContentsMargins({});
    form->addRow(tr("&Threads"), threads_);
    form->addRow(tr("&Memory, in MB"), memory_);
    form->addRow(analyst_);
    return options;
}

void EnginesDialog::showOptions() {
    const EngineEntry entry = settings_->engines.value(list_->currentRow());
    const QSignalBlocker quietThreads(threads_);
    const QSignalBlocker quietMemory(memory_);
    threads_->setValue(entry.threads);
    memory_->setValue(entry.megabytes);
    analyst_->setChecked(!entry.name.isEmpty() && entry.name == settings_->analyst);
    options_->setEnabled(!entry.name.isEmpty());
}

void EnginesDialog::setOption(int EngineEntry::*option, int value) {
    QList<EngineEntry> engines = settings_->engines;
    const int row = list_->currentRow();
    if (row < 0 || row >= engines.size())
        return;
    const bool hasFloor = option == &EngineEntry::megabytes && value > 0;
    engines[row].*option = hasFloor ? std::max(value, gomocup::leastMegabytes) : value;
    settings_.set(&Preferences::engines, engines);
    showOptions();
}

void EnginesDialog::browse() {
    auto* const chooser = new QFileDialog(this, tr("Choose an engine's program"));
    chooser->setAttribute(Qt::WA_DeleteOnClose);
    chooser->setFileMode(QFileDialog::ExistingFile);
    connect(chooser, &QFileDialog::fileSelected, this, &EnginesDialog::add);
    chooser->open();
}

void EnginesDialog::add(const QString& program) {
    const QFileInfo file(program);
    error_->setVisible(!file.isExecutable());
    if (!file.isExecutable()) {
        setAndAnnounce(
            *error_,
            tr("%1 is not a program, or is not marked as executable.").arg(file.fileName()));
        return;
    }
    QList<EngineEntry> engines = settings_->engines;
    if (std::ranges::count(engines, program, &EngineEntry::program) > 0)
        return;
    // Games know an engine by its name alone, so no two may share one.
    const std::string fileName = file.fileName().toStdString();
    const QString plain = QString::fromStdString(gomocup::engineName(fileName)).simplified();
    QString name = plain.isEmpty() ? tr("Engine") : plain;
    for (int copy = 2; std::ranges::count(engines, name, &EngineEntry::name) > 0; ++copy)
        name = tr("%1 (%2)").arg(plain, QString::number(copy));
    engines.append({name, program});
    settings_.set(&Preferences::engines, engines);
    refresh();
}

void EnginesDialog::removeCurrent() {
    QList<EngineEntry> engines = settings_->engines;
    if (engines.takeAt(list_->currentRow()).name == settings_->analyst)
        settings_.set(&Preferences::analyst, {});
    settings_.set(&Preferences::engines, engines);
    refresh();
}

void EnginesDialog::refresh() {
    list_->clear();
    for (const EngineEntry& engine : settings_->engines)
        list_->addItem(tr("%1 – %2").arg(engine.name, QDir::toNativeSeparators(engine.program)));
    list_->setCurrentRow(list_->count() - 1);
    remove_->setEnabled(list_->count() > 0);
    showOptions();
}

} // namespace inarow
