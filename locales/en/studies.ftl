### Studies: analyses that have a name and chapters.

studies-title = My studies
studies-study = Study
studies-untitled = Untitled study
studies-copy-name = { $name } (copy)
studies-size =
    { $chapters ->
        [one] 1 chapter
       *[other] { $chapters } chapters
    } · { $moves ->
        [one] 1 move
       *[other] { $moves } moves
    }

## The list

studies-new = New analysis
studies-none = You have no study yet. On the analysis board, choose Study to give your lines and comments a name, and keep them here.
studies-more = Show more
studies-list-failed = Your studies could not be loaded.
studies-sign-in = Sign in to have your studies on your other devices.
studies-only-here = Your studies are only in this browser. Save to a file, under My games, keeps them safe.
studies-drafts = Not yet named
studies-drafts-detail = This device keeps your last { $most } analyses that have side lines or notes.
studies-drafts-until-signed-out = Signing out deletes them.
studies-delete-named = Delete “{ $name }”

## One study

studies-keep = Keep as a study
studies-keep-detail = A study has a name and chapters, and stays in My studies.
studies-name = Name
studies-save = Save
studies-kept = It is saved in My studies.
studies-someone-elses = “{ $name }” is someone else’s study. You can try moves in it, and change a copy of your own.
studies-only-trying = Your moves here are not kept. To keep them, choose Study and save a copy.
studies-save-copy = Save a copy
studies-download = Download as a record
studies-delete = Delete the study
studies-delete-question = Delete “{ $name }”?
studies-delete-detail = All its moves and comments go, and so does any link to it. This cannot be undone.
studies-engine = The engine’s values
studies-engine-detail = On the cells, in every position

## Chapters

studies-chapters = Chapters
studies-chapter = Chapter { $number }
studies-chapter-name = Name of chapter { $number }
studies-move-chapter = Move chapter { $number } up
studies-delete-chapter = Delete chapter { $number }
studies-delete-chapter-detail = The chapter’s moves and comments go with it. This cannot be undone.
studies-add-chapter = Add a chapter
studies-add-from-here = Add a chapter from this position
studies-add-to-study = Add to the study

## What was pasted

studies-all-of-it = With all lines and comments
studies-open-pasted = Open as a study
# $cause is a sentence, here and below.
studies-not-a-study = This cannot be opened as a study. { $cause }

## News and failures

studies-forked = This was also changed elsewhere. Your changes are kept here, as a copy.
studies-gone = It has been deleted.
studies-not-here = This device has no such study.
studies-open-failed = The study could not be loaded.
studies-refused = It is only on this device. { $cause }
studies-shared-later = The link will show your changes once this device has reached the server.
studies-shared-line-only = On this site a link holds only the line in view. To share it all, choose Study and download the record.
studies-too-many-chapters = A study may have at most { $most } chapters.
studies-full = This study is full. Delete something, or go on in a new one.
