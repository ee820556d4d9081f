#include "ui/widgets/engines_dialog.hpp"

#include "engine/gomocup/gomocup.hpp"
#include "ui/widgets/font_scale.hpp"
#include "ui/widgets/line_label.hpp"
#include "ui/widgets/screen_reader.hpp"

#include <QBoxLayout>
#include <QDialogButtonBox>
#include <QFileDialog>
#include <QListWidget>
#include <QPushButton>

namespace inarow {

EnginesDialog::EnginesDialog(Settings& settings, QWidget* parent)
    : QDialog(parent), settings_(settings), list_(new QListWidget), error_(makeParagraph()) {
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
                         "take a seat in the New game dialog.")));
    layout->addWidget(list_);
    layout->addWidget(error_);
    layout->addWidget(buttons);
    resize(withFont({520, 320}));
    refresh();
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
    engines.removeAt(list_->currentRow());
    settings_.set(&Preferences::engines, engines);
    refresh();
}

void EnginesDialog::refresh() {
    list_->clear();
    for (const EngineEntry& engine : settings_->engines)
        list_->addItem(tr("%1 – %2").arg(engine.name, QDir::toNativeSeparators(engine.program)));
    list_->setCurrentRow(list_->count() - 1);
    remove_->setEnabled(list_->count() > 0);
}

} // namespace inarow
