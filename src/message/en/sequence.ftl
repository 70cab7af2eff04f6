sequence-no-period = Grundy values were found for heaps of up to { $heap }, and no period could be proved from them
sequence-reached = Grundy values were found for heaps of up to { $heap }
sequence-value-too-large = the answer is unknown: it needs Grundy values above { $most }
sequence-wythoff = no formula is known for the Grundy values of Wythoff's game, so this needs a table of every position up to ({ $a }, { $b })
