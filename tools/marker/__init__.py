"""The parts of tools/mark.py. docs/marking.md says what it does, and command.main is the way in.

Data passes one way. A file imports only from those above it here.

    wordle_driver.py  runs Wordle's statements, in the submission's process
    dice_driver.py    watches poker dice seed and draw, in the submission's process

    cases.py          our transcripts become cases
    course_cases.py   so do files in the course's format
    explain.py        a difference or a traceback becomes words
    symptoms.py       which failures one bug would explain
    submission.py     where a folder's scripts are

    set_up.py         the folder and the variables that a case runs in
    reproduce.py      the shell commands that imitate those
    processes.py      a run's processes, and the time that they had
    supervise.py      one run, within its limits
    runner.py         one script, on any case

    aux_calls.py      the types with which Wordle's aux is called
    tip_names.py      what a Wordle script calls its tips
    diagnoses.py      a closer look at a failure
    judge.py          one case gets its verdict, its reasons and its share
    importing.py      what a script does when it is only imported
    dice_trial.py     what the dice driver saw
    dice_faults.py    the rules that this breaks, and the cases left to chance
    findings.py       those faults of a whole script change its cases' results
    weights.py        results become marks

    interrupts.py     signals are noted, to stop where that is safe
    marking.py        every case on every folder, several at a time
    report.py         the report on one folder
    class_table.py    the table of a class
    files.py          the outputs are checked, and the reports get their names
    keeping.py        how a file that would lose a line is kept
    earlier_marks.py  the copies of what a CSV held
    turns.py          runs take turns at one CSV
    sheet_file.py     a CSV that may be saved during the run
    sheet.py          the CSV, a row at a time
    report_folder.py  the students' files, and the earlier ones
    options.py        the command line
    command.py        joins them up, and ends cleanly
"""
