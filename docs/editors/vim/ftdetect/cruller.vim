" Recognises Cruller's rule files. udev's have the same ending, in a directory called rules.d.
autocmd BufRead,BufNewFile */rules/*.rules set filetype=cruller
