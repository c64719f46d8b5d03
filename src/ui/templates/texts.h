/* The texts of the templates, for xgettext alone, which cannot read a chart. */

/* clang-format off */

/* approval.flowline */
N_ ("Employee")
N_ ("Manager")
N_ ("Finance")
N_ ("Need arises")
N_ ("Write request")
N_ ("Revise request")
N_ ("Review request")
N_ ("Approved?")
N_ ("Place order")
N_ ("Done")
N_ ("Yes")
N_ ("No")

/* basic-flow.flowline */
N_ ("Start")
N_ ("Do the work")
N_ ("Good enough?")
N_ ("Improve it")
N_ ("Hand it over")

/* data-pipeline.flowline */
N_ ("Web form")
N_ ("Daily file")
N_ ("Clean and merge")
N_ ("Valid?")
N_ ("Warehouse")
N_ ("Error report")
N_ ("Dashboard")

/* decision-tree.flowline */
N_ ("A task comes in")
N_ ("Important?")
N_ ("Urgent?")
N_ ("Do it now")
N_ ("Schedule it")
N_ ("Delegate it")
N_ ("Drop it")
