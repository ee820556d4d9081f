#pragma once

#include "app/net/invitation.hpp"

#include <QDialog>

class QLabel;
class QLineEdit;

namespace inarow {

/// Asks for a link and a name. A link that is on the clipboard is already filled in.
class JoinDialog : public QDialog {
    Q_OBJECT

public:
    explicit JoinDialog(const QString& name, QWidget* parent = nullptr);

    /// There is one once the dialog is accepted.
    std::optional<net::Invitation> invitation() const;
    QString name() const;

private:
    void refresh();

    QLineEdit* link_;
    QLineEdit* name_;
    QLabel* verdict_;
    QPushButton* join_ = nullptr;
};

} // namespace inarow
