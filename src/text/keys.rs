//! The captions of the key table.

sentences! {
    space_bar { Es => "Espacio"; En => "Space"; }
    erase_key { Es => "Retroceso"; En => "Backspace"; }
    to_choose { Es => "elegir"; En => "choose"; }
    to_play { Es => "jugar"; En => "play"; }
    to_play_now { Es => "jugar ya"; En => "play now"; }
    to_erase { Es => "borrar"; En => "erase"; }
    to_get_help { Es => "ayuda"; En => "help"; }
    to_menu { Es => "menú"; En => "menu"; }
    to_quit { Es => "salir"; En => "quit"; }
    to_go_back { Es => "volver"; En => "back"; }
    to_suspend { Es => "suspender"; En => "suspend"; }
    to_rematch { Es => "revancha"; En => "rematch"; }
    to_play_again { Es => "otra partida"; En => "play again"; }
    to_pick_slot { Es => "hueco"; En => "slot"; }
    to_pick_color { Es => "color"; En => "colour"; }
    to_hide { Es => "esconder"; En => "hide"; }
    to_pause { Es => "pausa"; En => "pause"; }
    to_resume { Es => "seguir"; En => "resume"; }
    to_step { Es => "un paso"; En => "step"; }
    to_step_back { Es => "atrás"; En => "step back"; }
    to_set_speed { Es => "velocidad"; En => "speed"; }
    to_skip { Es => "final"; En => "end"; }
    to_options { Es => "opciones"; En => "options"; }
    to_change { Es => "cambiar"; En => "change"; }
    to_open { Es => "abrir"; En => "open"; }
    to_accept { Es => "aceptar"; En => "accept"; }
    to_go_on { Es => "seguir"; En => "go on"; }
    to_watch_hardest { Es => "ver el más difícil"; En => "watch its hardest"; }
    to_guess { Es => "probar"; En => "try"; }
    to_edit { Es => "editar"; En => "edit"; }
    to_get_hint { Es => "pista"; En => "hint"; }
    to_copy_row { Es => "copiar fila"; En => "copy row"; }
    to_leave { Es => "dejar"; En => "leave"; }
    to_review { Es => "revisar"; En => "review"; }
    to_copy { Es => "copiar"; En => "copy"; }
    to_change_guess { Es => "cambiar intento"; En => "edit guess"; }
    to_replay { Es => "ver"; En => "replay"; }
    to_other_row { Es => "otra fila"; En => "other row"; }
    to_scroll { Es => "desplazar"; En => "scroll"; }
}
