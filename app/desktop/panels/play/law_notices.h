#pragma once

#include "widgets/notice_bar.h"
#include "workspace/workspace.h"

namespace adoube {

/// Says what the club laws are asking of the players just now.
class LawNotices : public QObject {
    Q_OBJECT

public:
    LawNotices(Workspace& workspace, NoticeBar& bar);

private:
    void watch(const LiveGame* play);
    void post(const QString& text);

    NoticeBar& bar_;
    QString standing_; ///< the touch or j'adoube that has been announced
};

} // namespace adoube
