# A protocol engine that fills the first free point of one row, then of the rows below it.
# Arguments: the row, a habit, and a file in which to log what it is told.
row=$1 habit=$2 log=${3:-/dev/null}
echo launched >>"$log"

move() {
  x=0 y=$row
  while case " $taken " in *" $x,$y "*) true ;; *) false ;; esac do
    x=$((x + step))
    [ $x -lt 15 ] || x=0 y=$((y + 1))
  done
  case $habit in
    crash) echo "out of cheese" >&2; exit 3 ;;
    crash-as-black) [ -n "$taken" ] || exit 3 ;;
    hang) exec sleep 600 ;;
    slow) sleep 0.05 ;;
    flood) exec yes "MESSAGE nodes 1" ;;
    pushy) exec yes "SUGGEST 1,1" ;;
    endless-line) exec cat /dev/zero ;;
    occupied) x=0 y=0 ;;
    off-board) x=15 ;;
    foul) set -- $fouling; x=${1%,*} y=${1#*,}; shift; fouling=$* ;;
    babble) printf 'hello\n\377\376\nOK\nMESSAGE 9,9\nDEBUG depth 4 nodes 500\n\n'; echo noise >&2 ;;
  esac
  taken="$taken $x,$y"
  if [ "$habit" = old ]; then printf '%s\r' "$x,$y"; else printf '%s\r\n' "$x,$y"; fi
  case $habit in
    stutter) echo "$x,$y" ;;
    deaf) read -r dropped; [ "$dropped" != END ] || exit ;;
  esac
}

step=1
[ "$habit" != gaps ] || step=2
while read -r command rest; do
  echo "$command $rest" >>"$log"
  case $command in
    ABOUT) if [ "$habit" = nameless ]; then echo UNKNOWN; else echo 'name="mock"'; fi ;;
    START)
      taken= fouling="6,7 8,7 7,6 7,8 7,7"
      if [ "$habit" = refuse ]; then echo "ERROR too big"; else echo OK; fi ;;
    RESTART)
      taken= fouling="6,7 8,7 7,6 7,8 7,7"
      case $habit in nameless) echo UNKNOWN ;; old) ;; *) echo OK ;; esac ;;
    OPENING) echo "UNKNOWN command" ;;
    TURN) taken="$taken $rest"; move ;;
    BOARD | SWAP2BOARD) list=$command given=0 ;;
    BEGIN) move ;;
    DONE)
      case $list-$given-$habit in
        SWAP2BOARD-0-*) echo "0,14 5,14 10,14" ;;
        SWAP2BOARD-3-adds-two) echo "0,12 5,12" ;;
        SWAP2BOARD-*-takes-black) echo swap ;;
        SWAP2BOARD-*-greedy) echo "1,1 2,2 3,3" ;;
        *) move ;;
      esac ;;
    *,*,*) taken="$taken ${command%,*}" ;;
    *,*) given=$((given + 1)) ;;
    END) exit ;;
  esac
done
