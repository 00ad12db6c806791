#pragma once

#include "widgets/notice_bar.h"
#include "workspace/workspace.h"

namespace adoube {

/// Posts notices about the 19th-century club laws during a game: that a touched piece must move, that a
/// player has said "j'adoube" to adjust a piece, or that mate within fifty moves has been demanded. GamePage
/// owns it.
class LawNotices : public QObject {
    Q_OBJECT

public:
    LawNotices(Workspace& workspace, NoticeBar& bar);

private:
    void watch(const LiveGame* liveGame);
    void post(const QString& text);

    NoticeBar& bar_;
    /// The current message about a touched piece or j'adoube. It is empty if there is none.
    QString touchMessage_;
};

} // namespace adoube
