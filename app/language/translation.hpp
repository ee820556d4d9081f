#pragma once

#include "app/language/language.hpp"

#include <QTranslator>

namespace inarow {

/// While it lives the program speaks one language, in Qt's own buttons and dialogs too.
class Translation {
public:
    explicit Translation(const Language& language);
    ~Translation();
    Q_DISABLE_COPY_MOVE(Translation)

    const Language& language() const { return language_; }

private:
    const Language& language_;
    QTranslator qt_;
    QTranslator ours_;
};

} // namespace inarow
